game-nim = Nim 游戏
game-staircase = 阶梯 Nim
game-subtract = 减法游戏
game-split = 拆分 Nim
game-euclid = 欧几里得游戏
game-wythoff = 威佐夫博弈
game-kayles = Kayles 游戏
game-octal = 八进制游戏
game-grundy = Grundy 游戏
game-graph = 有向图游戏
game-rule = 自定义规则

rules-nim = 从一堆中取走任意多颗石子（至少一颗）。
rules-staircase = 把一级台阶上任意多颗石子移到下一级。
rules-subtract = 从一堆中取走 { $amounts } 颗石子。
rules-subtract-one = 从一堆中取走 { $amount } 颗石子。
rules-subtract-range = 从一堆中取走 { $least } 至 { $most } 颗石子。
rules-split = 把一堆换成两堆，每堆都比原来那堆少。
rules-euclid = 从较大数中减去较小数的正整数倍。
rules-wythoff = 从一堆中取走任意多颗，或从两堆中取走同样多颗。
rules-kayles = 击倒一个木瓶，或相邻的两个木瓶。
rules-grundy = 把一堆分成大小不等的两堆。
rules-graph = 把一枚棋子沿箭头移动一步。
rules-octal = 在一排中，{ $ways }。
rules-octal-all = 取光恰有 { $amounts } 个的一排
rules-octal-end = 从一端取 { $amounts } 个且不取光
rules-octal-middle = 从中间取 { $amounts } 个并留下两排
rules-octal-or = { $first }；或{ $next }
rules-octal-none = 这个编码不允许任何走法。

table-reached = 已打表到 { $reached }，仍没有可证明的周期，所以 { $size } 的 SG 值未知。
table-needs = 要算出 { $size } 的值，至少需要一张含 { $count } 个值的表。
wythoff-too-far = 威佐夫数对 ({ $a }, { $b }) 的 SG 值未知：SG 值只算到 { $limit }。更大的数对可以单独求解，但不能放在游戏的和中。
staircase-too-many = 阶梯上共有 { $total } 颗石子，超过了 10^18 的上限。
octal-bad-code = “{ $text }”不是八进制编码。编码以 `0.` 或 `4.` 开头，后面是 0 到 7 的数字，例如 `0.77`。
octal-repeats = “{ $text }”中的括号可能表示无限循环的数字，而这里的八进制代码不支持循环。请把数字逐个写出；`0.[3]` 就是 `nim`。如果指的是一堆石子，请去掉括号，并在前面加空格。
octal-too-long = 编码“{ $text }”超过了 { $limit } 位的上限。

graph-too-large = 图超过了 10^6 条边的上限。
graph-no-node = 图中没有结点“{ $name }”。结点名区分大小写。
graph-bad-line = “{ $text }”不是边，也不是节点。请每行写一条边，如 `a b`、`a,b` 或 `a -> b`；或者写一个节点和它能走到的节点，如 `a: b c`。
graph-bad-inline = 从“{ $text }”起无法读取这个图。边写作 `a>b`，边与边之间用逗号分隔。
graph-header = 第一行“{ $nodes } { $edges }”有两种读法。如果它是结点数和边数，请删去它或在行首加 `#`；如果它是一条边，请写成 `{ $nodes } -> { $edges }`。
graph-contest = 第一行“{ $header }”可能是竞赛输入的表头，而且除了边之外还有边权或棋子。请只保留边，把棋子写在文件名之后；`nimlab judge graph` 可以读取 `n m k`、各条边和棋子。如果每一行都是边，请用 `->` 写第一条。
graph-contest-cases = 第一行“{ $cases }”可能是竞赛输入的数据组数，每组以表头 `n m` 开始。请只保留一张图的边，或使用 `nimlab judge graph --cases`。如果它是一个节点，请把它移到最后。
graph-lengths = 这些行可能是竞赛输入中以长度开头的列表，那样表头和长度就会被当成节点。请在每行先写节点，再写它能走到的节点，如 `1: 2 3`。
graph-unclear-line = “{ $text }”有两种理解。如果是一个节点和它能走到的节点，请写成 `a: b c`。如果是带权值或标签的边，请只保留两个端点，或在文件开头加上 `source,target,weight` 这样的表头。
graph-bad-row = “{ $text }”与表头的各列对不上。
graph-undirected = 这是 DOT 格式的无向图，而走法必须有方向。请写成 `digraph`，每条边用 `->`。
graph-bad-dot = DOT 文本在“{ $text }”处无法识别。
graph-long-name = 名称“{ $name }”超过了 { $most } 字节的上限。
graph-similar-names = “{ $first }”和“{ $second }”是两个不同的节点。

file-missing = 找不到文件“{ $path }”。
file-needs-quotes = 含空格或 `+` 的路径要加双引号。
file-not-plain = “{ $path }”不是普通文件。
file-unreadable = 无法读取“{ $path }”：{ $cause }
file-too-large = “{ $path }”超过了 { $limit } MiB 的上限。
file-not-text = 这不是 UTF-8 文本，也不是带字节顺序标记的 UTF-16 文本。请另存为 UTF-8。
file-fault = { $path }：{ $cause }
line-fault = 第 { $line } 行：{ $cause }

notation-no-game = 缺少游戏名。请先写游戏名，再写各堆的大小，例如 `nim 3 4 5`。
notation-game-first = “{ $text }”前面要有游戏名，例如 `nim 3 4 5`。
notation-unknown-game = 没有名为“{ $text }”的游戏。可选：{ $games }。
notation-late-misere = “misere”作用于整个局面，只需在开头写一次。
notation-no-argument = “{ $game }”后面不加冒号，请仿照 `{ $example }` 来写。
notation-needs-argument = “{ $game }”后面要用冒号给出规则，例如 `{ $example }`。
notation-odd-pair = `{ $game }` 的局面是数对，而最后一个数“{ $number }”没有配成对。
notation-unexpected = 从“{ $text }”起无法读取。
notation-too-many-piles = 局面超过了 10^6 堆的上限。
bracket-unclosed = `{ $bracket }` 没有闭合。

number-missing = 缺少一个数。
number-not = “{ $text }”不是有效的数。
number-negative = “{ $text }”是负数，这里的数不能小于 0。
number-fraction = “{ $text }”不是整数的写法。
number-too-large = “{ $text }”超过了 10^18 的上限。
number-caret = 无法读取“{ $text }”：`^` 既可能指异或（XOR），也可能指乘方。这里只接受 `10^18` 这样的 10 的幂，请直接写出这个数。
number-grouped = “{ $text }”被分成了几段，请写成 `{ $joined }`。
number-thousands = “{ $text }”有两种读法。若是一个数，请写 `{ $joined }`；若是几个数，请写 `{ $apart }`。

set-empty = 集合中至少要有一个数。
set-zero = 不能取“0”颗：不取不算一步，游戏也永远不会结束。
set-too-large = 集合超过了 10^6 个数的上限。只有单独一个区间可以更长。
set-open-range = “{ $text }”没有说明是否包含 { $high }。请写 `{ $low }-{ $high }` 或 `{ $low }..={ $high }`，两者都包含它。
set-bad-range = “{ $text }”不是区间。请先写较小的一端，再写较大的一端，例如 `1-3`。
