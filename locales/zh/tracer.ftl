trace-too-long = 追踪超过了 10^7（10,000,000）步的上限。
trace-misere = SG 值不适用于反常游戏，所以没有 `sg` 可以追踪。如果走最后一步的一方输，各子游戏的值就不再能决定整体的胜负，只能搜索整个局面。

## 每步一句话

tracer-opening = **走法**：{ $rules }{ $first }
tracer-enter-first = 为了求局面 { $position } 的值，调用 `{ $call }`。
tracer-enter-next = 局面的下一个子游戏是 { $position }，于是调用 `{ $call }`。
tracer-enter-in-game = 为了求游戏 `{ $game }` 中 { $position } 的值，调用 `{ $call }`。
tracer-enter = 新的调用 `{ $call }` 开始执行，`{ $caller }` 在等它的结果。
tracer-enter-again = `{ $call }` 之前已经算过，但没有记忆化，这次调用只能从头再算一遍。
tracer-loop-enter = 循环进行到 { $position }，为它准备一个空集合。
tracer-memo-miss = 记忆化数组里还没有局面 { $position } 的值，所以这次调用要把它算出来，先准备一个自己的空集合。
tracer-memo-hit = 记忆化数组里已有 **`{ $call } = { $value }`**，所以这次调用立即返回 { $value }。
tracer-read = 表里已有 { $position } 的值，是 { $value }，直接读出即可，不需要调用。
tracer-try-fits = 尝试从 { $from } 中取走 { $take }：够取，剩下 { $to }。
tracer-try-take = 尝试从 { $from } 中取走 { $take }，剩下 { $to }。
tracer-try-take-and-split = 尝试从 { $from } 中取走 { $take }，剩下两堆：{ $to }。
tracer-try-divide = 尝试把 { $from } 分成两堆：{ $to }。
tracer-try-replace = 尝试把 { $from } 换成两堆：{ $to }。
tracer-try-euclid = 尝试从 { $larger } 中减去 { $times } × { $smaller }，得到 { $to }。
tracer-try-first = 尝试从 { $from } 的第一堆中取走 { $take }，得到 { $to }。
tracer-try-second = 尝试从 { $from } 的第二堆中取走 { $take }，得到 { $to }。
tracer-try-both = 尝试从 { $from } 的两堆中各取走 { $take }，得到 { $to }。
tracer-try-lower = 尝试把第 { $step } 级台阶上的 { $stones } 颗石子下移一级，{ $from } 变成 { $to }。
tracer-try-move = 尝试从 { $from } 走到 { $to }。
tracer-try-parts = 尝试从 { $from } 走一步，留下互相独立的几个子游戏：{ $to }。
tracer-try-nothing = 尝试从 { $from } 走一步，什么也不留下。
tracer-misfit = 尝试从 { $from } 中取走 { $take }：不够取，这不是一种走法，集合不变。
tracer-wait = `{ $caller }` 需要局面 { $position } 的值，于是暂停，等待 `{ $call }`。
tracer-wait-first = 第一个子游戏是 { $position }，`{ $caller }` 需要它的值，于是暂停，等待 `{ $call }`。
tracer-wait-second = 第二个子游戏是 { $position }，`{ $caller }` 也需要它的值，于是等待 `{ $call }`。
tracer-wait-part = 子游戏 { $number } 是 { $position }，`{ $caller }` 需要它的值，于是等待 `{ $call }`。
tracer-xor = 这一步留下的是几个独立游戏的和，所以把它们的值异或起来：`{ $calls }` 就是 `{ $values } = { $value }`。
tracer-xor-nothing = 这一步什么也没有留下，没有数可以异或，结果是 0。
tracer-insert = { $choice }，得到的值是 { $value }，把 { $value } 放入 `{ $call }` 的集合，集合变为 `{ $set }`。
tracer-insert-long = { $choice }，得到的值是 { $value }，把 { $value } 放入 `{ $call }` 的集合。
tracer-insert-again = { $choice }，得到的值是 { $value }，它已经在 `{ $call }` 的集合里，集合仍是 `{ $set }`。
tracer-insert-again-long = { $choice }，得到的值是 { $value }，它已经在 `{ $call }` 的集合里，集合不变。
tracer-probe-empty = 局面 { $position } 没有走法，集合是空的，所以从 0 开始的扫描立即停下：mex 是 0。
tracer-probe-first-present = 所有走法都已试过，从 0 开始扫描，找未出现的最小数：0 在{ $set }中，接着看 1。
tracer-probe-first-missing = 所有走法都已试过，从 0 开始扫描，找未出现的最小数：0 不在{ $set }中，所以 mex 是 0。
tracer-probe-present = { $candidate } 也在{ $set }中，接着看 { $next }。
tracer-probe-missing = { $candidate } 不在{ $set }中，扫描到此为止：mex 是 { $candidate }。
tracer-store = 局面 { $position } 的值是 { $value }，把它存入记忆化数组，以后就不必再算了。
tracer-return = 从 { $position } 走一步能得到的值组成集合 `{ $set }`，其中未出现的最小数是 { $value }，所以 **`{ $call } = { $value }`**
tracer-return-end = 局面 { $position } 没有走法，空集中未出现的最小数是 0，所以 **`{ $call } = 0`**
tracer-return-to = { $result }，返回给 `{ $caller }`。
tracer-return-alone = { $result }。
tracer-return-wins = { $result }。先手必胜。
tracer-return-loses = { $result }。先手必败。
tracer-total = 各子游戏互相独立，所以整个局面的值等于各子游戏值的异或和：**`{ $values } = { $total }`**。
tracer-verdict-wins = 异或和是 { $total }，不为 0。**先手必胜**。
tracer-verdict-loses = 异或和是 0，无论怎么走都会使它不为 0。**先手必败**。
tracer-winning-move = 先手必胜，走法是**从 { $from } 走到 { $to }**：这个子游戏的值从 { $before } 变成 { $after }，异或和就变成了 0。
tracer-finished-game = 局面是空的，无法再走，也没有什么可调用的。**先手必败**。
tracer-in-game = `{ $game }` 中的 { $position }
tracer-move-to = 走到 { $to }
tracer-move-leaving = 走一步留下 { $to }
tracer-nothing = 空局面
tracer-the-set = 集合
tracer-set = 集合 `{ $set }`{" "}
tracer-about = 约 { $number }

## 栈中的调用正在做什么

tracer-note-two = { $first }；{ $second }
tracer-note-got = 从 { $call } 得到 { $value }
tracer-note-next = 下一个是 { $call }
tracer-note-waiting = 等待 { $call }
tracer-note-reading = 读取 { $position } 的表项
tracer-note-begun = 刚刚开始
tracer-note-hit = 命中记忆化数组，值为 { $value }
tracer-note-miss = 不在记忆化数组中
tracer-note-trying = 尝试{ $choice }
tracer-note-misfit = 不够取 { $take }
tracer-note-xor = 异或得 { $value }
tracer-note-insert = 放入 { $value }
tracer-note-again = { $value } 已在集合中
tracer-note-probe = 查找 { $candidate }
tracer-note-store = 把 { $value } 存入记忆化数组
tracer-note-return = 它的值是 { $value }

## 考考我

tracer-ask = 集合是 `{ $set }`。**`{ $call }` 等于几？**
tracer-right = **正确。**`{ $call }` 是 { $value }。
tracer-wrong-present = **不是 { $answer }。**{ $choice }，得到的值正是 { $answer }，所以它已在集合里。
tracer-wrong-larger = **不是 { $answer }。**更小的 { $least } 也不在集合里。
tracer-will-ask = 请按“下一步”。每次返回之前，都会请你先说出它的值。
tracer-show-me = 演示给我看
tracer-answer = 回答 { $number }
tracer-your-answer = 你的答案
tracer-check = 检查

## 控件

tracer-ask-me = 每次返回前考考我
tracer-bottom-up = 自底向上
tracer-start = 开头
tracer-back = 上一步
tracer-play = 播放
tracer-pause = 暂停
tracer-step = 下一步
tracer-over = 跨过
tracer-out = 跳出
tracer-end = 结尾
tracer-speed = 速度
tracer-timeline = 时间轴
tracer-step-of = 第 { $step } 步，共 { $steps } 步
tracer-step-in = { $step }，在 `{ $call }` 中
tracer-run-to = 运行到
tracer-run-to-hint = 运行到…
tracer-run-to-tip = 输入一个局面（例如 3）并按回车，跳到它的下一次调用。
tracer-never-visits = 这次追踪没有访问过“{ $text }”。请按调用树中的写法输入一个局面。
tracer-key-start = 回到第一步
tracer-key-back = 后退一步
tracer-key-play = 播放或暂停
tracer-key-step = 前进一步
tracer-key-over = 前进，但不进入调用
tracer-key-out = 运行到当前调用返回
tracer-key-end = 跳到最后一步
tracer-key-next-return = 跳到下一次返回
tracer-key-previous-return = 跳到上一次返回
tracer-key-faster = 加快播放
tracer-key-slower = 放慢播放
tracer-key-run-to = 运行到某个局面
tracer-key-memo = 关闭或打开记忆化
tracer-key-bottom-up = 切换自顶向下与自底向上
tracer-key-graph = 切换调用树与博弈图
tracer-key-fit = 显示整棵树
tracer-key-fold = 折叠已结束的调用
tracer-key-pan = 平移获得焦点的面板
tracer-tally-calls = { $count ->
       *[other] 已调用 { $shown } 次
    }
tracer-tally-memo = { $calls } · 记忆化命中 { $hits } 次
tracer-tally-brief = 调用 { $calls } 次 · 命中 { $hits } 次
tracer-tally-loop = 已填 { $filled } 项 · 读表 { $reads } 次
tracer-tally-no-calls = 没有调用 · { $work }
tracer-cut = **追踪提前结束。**{ $reason }前 { $steps } 步都可以查看。
tracer-stale = 显示的仍是 `{ $position }`。
tracer-normal-play = 按正常规则追踪
tracer-to-playground = 在演练场中求解

## 面板

tracer-jump = 跳到求出 `{ $call }` 的那一步
tracer-code = 代码
tracer-copy-program = 复制为完整程序
tracer-line-current = 第 { $number } 行，当前行
tracer-line-waiting = 第 { $number } 行，调用者在此等待
tracer-calls = 调用
tracer-tree = 调用树
tracer-graph = 博弈图
tracer-fit = 全貌
tracer-fold = 折叠
tracer-zoom-in = 放大调用树
tracer-zoom-out = 缩小调用树
tracer-tree-summary = 调用树。已调用 { $calls } 次，当前深度为 { $depth }。
tracer-from-memo = 来自记忆化数组
tracer-memo-tag = 记忆化
tracer-from-table = 读表
tracer-folded-calls = 内含 { $count } 次
tracer-call-coming = 对 { $position } 的调用，尚未开始
tracer-call-open = 对 { $position } 的调用，尚未结束
tracer-call-done = 对 { $position } 的调用，值为 { $value }
tracer-call-memo = 对 { $position } 的调用，值 { $value } 来自记忆化数组
tracer-graph-too-large = 这次追踪有 { $count } 个局面。只有局面为 1 到 { $most } 个、箭头不超过 { $arrows } 条时才画博弈图。调用树不受规模限制。
tracer-stack = 调用栈：每次调用都有自己的集合
tracer-stack-deep = 调用栈：{ $count } 层，各有自己的集合
tracer-stack-loop = 没有调用栈：一次只填一项
tracer-stack-empty = 所有调用都已返回：由异或和定胜负
tracer-stack-summary = 调用栈，有 { $count } 个未结束的调用。
tracer-frame = { $call } 的集合是 { $set }：{ $note }
tracer-scan = { $call } 中 seen 的 mex
tracer-scan-idle = mex：现在没有用到集合
tracer-scan-summary = 对 { $set } 的 mex 扫描进行到 { $number }。
tracer-scan-not-begun = 对 { $set } 的 mex 扫描还没有开始。
tracer-seen = 已出现
tracer-missing = 未出现
tracer-memo = 记忆化数组
tracer-table = 表
tracer-memo-of = { $title }：{ $game }
tracer-memo-summary = 已求出 { $count } 个值。
tracer-cell-known = { $position } 的表项：{ $value }
tracer-cell-open = { $position } 的表项：正在计算
tracer-cell-empty = { $position } 的表项：空
tracer-growth = 全程的调用次数
tracer-with-memo = ┅ 有记忆化
tracer-without-memo = ━ 没有记忆化
tracer-uncounted = 这个局面太大，即使有记忆化也数不完。图中是较小的局面。
tracer-growth-summary = 调用次数随 n 的变化，纵轴为对数刻度。n = { $n } 时，有记忆化调用 { $with } 次，没有记忆化调用 { $without } 次。
tracer-axis-pile = 横轴：石子数；纵轴：调用次数（对数刻度）
tracer-axis-pair = 横轴：较大的数；纵轴：调用次数（对数刻度）
tracer-axis-rank = 横轴：局面的求出次序；纵轴：调用次数（对数）
