lab-script = 脚本
lab-examples = 示例
lab-previous = 你的上一份草稿
lab-open = 打开
lab-save = 保存
lab-open-key = 打开规则文件
lab-save-key = 把规则保存为文件
lab-play = 试玩这个游戏
lab-draft-unsaved = 重启后草稿将会丢失。{ $cause }
lab-too-long-to-edit = 超过 { $most } KiB 的脚本不能在这里编辑，这里只显示开头。请在别处编辑文件，再重新打开。
lab-form = 局面的形式
lab-form-piles = 整数
lab-form-pairs = 数对
lab-form-lists = { $length } 项列表

lab-help = 帮助
lab-help-title = 用 Rhai 编写规则
lab-help-moves = 列出一个局面的所有走法。递归和 mex 由 Nimlab 完成。无法再走的一方落败。
lab-help-to = 给出一种走法。是否合法要自己判断：即使石子数变成负数，Nimlab 也不会阻止。
lab-help-parts = 依次是：留下几个独立部分（它们的值取异或）的走法，留下列表中每一项的走法，以及什么都不留下的走法。
lab-help-lists = 局面可以是整数列表。规则依赖的一切（例如上一步取了多少）都要放进去。
lab-help-ranges = 前者不含 `n`，后者包含 `n`。`for x in [2, 5]` 遍历一个列表。
lab-help-statements = 花括号不能省略。可以自己定义函数，也可以定义供 `moves` 使用的常量。
lab-help-operators = 都是 64 位整数运算。`^` 是异或，`**` 是乘方。移位的优先级高于 `+`，`==` 高于 `^`。
lab-help-functions = `isqrt` 和 `ilog2` 向下取整。最后两个分别数二进制中 1 的个数和末尾 0 的个数。
lab-help-list-methods = `let q = p;` 会复制列表。在 `to` 之前排序，相同的局面就只算一次。
lab-help-guess = 猜想中可以用 `n`，或 `a`、`b`、`c` 和列表 `p`。整数表示猜 SG 值，条件表示猜轮到走的一方获胜。

lab-amounts = 可取的数目
lab-code = 八进制编码
lab-open-in-lab = 在规则实验室中打开
lab-task = 写出规则，再找出公式
lab-task-formula = 找出公式
lab-task-right-game = 脚本给出的 SG 值与题目中的游戏一致。
lab-task-other-game = **还不是题目中的游戏。**你的脚本给出 sg({ $position }) = { $value }，而正确的值是 { $truth }。
lab-task-moves = 按题目的规则，从 { $position } 可以走到 { $targets }（不一定只有这些）。
lab-task-no-move = 按题目的规则，从 { $position } 出发没有走法。
lab-task-only-winners = 这只说明了单堆的胜负。再猜出 SG 值本身，游戏的和需要用到它。
lab-task-hint = 调整表格每行的个数，直到各列显出规律，并先看看 0 出现在哪里。
lab-task-answer = 一个成立的猜想是 `{ $answer }`。

lab-widget-too-long = `to` 要求的值超过了 { $count } 个。
lab-widget-not-editable = `edit` 和 `presets` 只适用于减法游戏或八进制游戏。
lab-widget-bad-selection = `select` 必须是表中的一个局面。
lab-widget-no-answer = 有 `answer_script` 时也必须有 `answer`。
lab-widget-bad-answer = `answer` 不成立。{ $finding }
lab-widget-starts-solved = `script` 和 `guess` 已经解出了这道练习。
