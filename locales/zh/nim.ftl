nim-needs-game = 这个组件需要正常规则下单独一个 `{ $game }` 局面，而不是“{ $text }”。
nim-cannot-win = 学习者先走，而这个局面先手无法获胜。

nim-remove-pile = 删除第 { $number } 堆
nim-bit = 第 { $pile } 堆权为 { $power } 的位：{ $bit }
nim-take-from = 从第 { $pile } 堆取 { $count } 颗
nim-board-summary = 各堆的二进制：{ $lines }
nim-you-win = **你取走了最后一颗石子，你赢了**。
nim-you-lose = **你无法再走，电脑获胜**。
nim-computer-stuck = **电脑无法再走，你赢了**。

nim-rounds-whole = 这堆石子恰好 { $group } 颗一组，你只能拆开一组。随便取几颗，看电脑怎样应对。
nim-rounds-loose = 按 { $group } 颗一组分完，还余 { $loose } 颗。恰好取走这 { $loose } 颗，就轮到电脑去拆整组了。
nim-rounds-round = 你取了 { $yours } 颗，电脑取了 { $reply } 颗。
nim-rounds-whole-again = 还剩 { $left } 颗，全是整组，而且轮到你走。
nim-rounds-broken = 它只好拆开一组，剩下 { $left } 颗。请把这一组取完。

nim-two-summary = 两堆局面的方格图：对角线上是必败态，其余都是必胜态。现在两堆分别有 { $a } 颗和 { $b } 颗。
nim-two-end = 两堆都空了。先手无法再走，已经输了。
nim-two-equal = 从 ({ $a }, { $a }) 出发，每一步都向左或向下，离开对角线。点击一颗石子走一步，电脑会应对。
nim-two-unequal = 从 ({ $a }, { $b }) 出发，恰有一步落在对角线上：从较大的一堆取 { $count } 颗，留下 ({ $least }, { $least })。
nim-two-you-left = 你留下了 ({ $a }, { $b })。
nim-two-mirrors = 电脑把两堆取成一样多：({ $a }, { $a })。
nim-two-must-leave = 电脑只能离开对角线，走到 ({ $a }, { $b })。请模仿它。

nim-bits-binary = `{ $sum }`，写成二进制是 `{ $digits }`。
nim-bits-paired = 每一组都能与同样大的一组配对，所以每一列都有偶数个 1，异或和是 **0**。
nim-bits-unpaired = 把同样大的组两两配对，落单的是圈出的 { $groups }，所以异或和是 **{ $sum }**。
nim-bits-no-carry = 没有哪一列有两个 1，加法不必进位。这一次两种运算都得 **{ $sum }**。
nim-bits-carry = 在权为 { $columns } 的列，两个 1 相遇。异或把这一对丢掉，得 **{ $sum }**；加法把它进到下一列，得 **{ $total }**。

nim-end-not-yet = 这还不是终止局面：第 { $pile } 堆不空，还有棋可走。
nim-end-zero-with-stones = 桌上有 { $stones } 颗石子，异或和却是 0。
nim-end-empty = 只有每一堆都空了，对局才结束。这时每一列都没有 1，异或和是 0。

nim-reach-premise = **异或和已经是 0**，没有最高位的 1，这条引理不适用。请改动一堆。
nim-reach-odd = 异或和是 { $x }，不是 0。要变成 0，必须一步翻转权为 { $columns } 的列，其余的列不动。
nim-reach-highest = 异或和最高位的 1 在权为 { $top } 的列。这一列有奇数个 1（这里是 { $ones } 个），所以必有一堆含有 { $top } 颗的一组。
nim-reach-off-and-on = 第 { $pile } 堆的这一位是 1。与 { $x } 异或后，它失去 { $off }，得到 { $on }。低位补不回高位的损失，所以 `{ $a } ⊕ { $x } = { $b }` 小于 { $a }。
nim-reach-only-off = 第 { $pile } 堆的这一位是 1。与 { $x } 异或后，它只失去 { $off }，没有哪一位由 0 变 1，所以 `{ $a } ⊕ { $x } = { $b }` 小于 { $a }。
nim-reach-done = 因此这一步合法：从第 { $pile } 堆取 { $count } 颗，留下 { $b } 颗。现在每一列都有偶数个 1，异或和是 0。

nim-make-zero = 调成 0
nim-leave-premise = **异或和是 { $x }，不是 0**，这条引理不适用。请改动一堆，或按“调成 0”。
nim-leave-no-move = **桌上没有石子**，根本无法走，自然也没有哪一步能让异或和保持为 0。
nim-leave-even = 异或和是 0：每一列都有偶数个 1。点击任意一颗石子自己走一步，或按“下一步”。
nim-leave-move = 第 { $pile } 堆从 { $a } 变成 { $b }。一步只改变一堆，其余各行都不变。
nim-leave-flips = { $a } 与 { $b } 不相等，必有某一位不同，这里是权为 { $columns } 的列。其余各行无法抵消这个变化。
nim-leave-done = 变动的列原来有偶数个 1，现在有奇数个。异或和是 `{ $a } ⊕ { $b } = { $x }`，不是 0。

nim-first = 先手
nim-second = 后手
nim-play-over = **桌上没有石子**，对局已经结束。请添加一些。
nim-play-start = 桌上有 { $stones } 颗石子。每步至少取一颗，所以对局不会超过 { $stones } 步。
nim-play-takes = { $player }从第 { $pile } 堆取 { $count } 颗。
nim-play-to-zero = 异或和回到 **0**，还剩 { $stones } 颗。
nim-play-from-zero = 异或和无法保持为 0，变成了 **{ $x }**，还剩 { $stones } 颗。
nim-play-won = 石子取完了：**总是走到 0 的一方获胜**。

nim-try-all = 全部试一遍
nim-every-start = 每颗石子代表一种走法：取走它和它右边的石子。点击后，它会显示这一步留下的异或和。共有 { $moves } 种走法。
nim-every-move = `{ $a } → { $b }` 留下的异或和是 **{ $x }**。
nim-every-so-far = { $moves } 种走法已试过 { $tried } 种，其中 { $zeros } 种留下 0。
nim-every-none = 全部 { $moves } 种走法都试过了，**没有一种留下 0**。
nim-every-some = 全部 { $moves } 种走法都试过了。原来的异或和是 { $x }，不是 0，**有 { $zeros } 种走法留下 0**。

nim-rule-break = 找出反例
nim-rule-unbreakable = 规则 `xor` 永远成立，不能用作练习。
nim-rule-premise = **异或和是 0**，无论按什么规则都没有必胜走法。请改动一堆。
nim-rule-targets = 箭头标出各堆的目标，即它与 { $x } 的异或。只有权为 { $top } 的那一位是 1 的堆，目标才比自身小，所以**必胜走法有 { $count } 种**：{ $moves }。
nim-rule-largest-works = 这条规则在这里成立：最大的一堆从 { $a } 变成 { $b }，留下的异或和是 0。
nim-rule-largest-fails = **规则失效了。**最大的一堆得从 { $a } 增加到 `{ $a } ⊕ { $x } = { $b }` 才行，所以在这一堆怎么走都输。
nim-rule-take-works = 这条规则在这里成立：x 是 { $x }，`{ $change }` 留下的异或和是 0。
nim-rule-take-fails = **规则失效了。**x 是 { $x }，但 `{ $change }` 留下的异或和是 { $left }，换别的堆也不行。
nim-rule-take-impossible = **规则失效了。**x 是 { $x }，但没有哪一堆有这么多石子。
nim-rule-right-move = 而 `{ $change }` 能赢。
nim-rule-keep-looking = 请找出使它失效的局面。

nim-stairs-too-many = 这段阶梯上总共最多放 { $most } 颗石子。
nim-stairs-odd = 奇数级
nim-stairs-even = 偶数级
nim-stairs-equation = 电脑计算**{ $steps }**的异或和：`{ $sum }`
nim-stairs-empty = **阶梯上没有石子**，先手已经输了。请添加一些。
nim-stairs-expects = { $steps }的异或和是 0，又轮到你走，所以电脑认为自己必胜。指向一颗石子可以预览下移几颗，点击即走。
nim-stairs-premise = **{ $steps }的异或和是 { $x }，不是 0**，这一次规则对你有利。点击石子走一步，设法留下 0。
nim-stairs-yours = 你从第 { $step } 级下移了 { $count } 颗。
nim-stairs-passes-on = 电脑**把这些石子接着往下移**，移出第 { $step } 级，{ $steps }恢复原样。
nim-stairs-nim-move = { $steps }的异或和变成 { $x }。电脑**按 Nim 的方法应对**：从第 { $step } 级下移 { $count } 颗。
nim-stairs-stuck = { $steps }的异或和是 0，**电脑的规则无从应对**，它只好从第 { $step } 级下移 1 颗。

nim-disguise-order = 格子编号必须递增：`coins` 要求全部递增，`northcott` 要求每行一对、对内递增。
nim-basic-title = 找出基本堆
nim-basic-wait = 一直做到 { $last } 颗，课程就会继续。
nim-basic-ask = 用哪几个基本堆能抵消 { $pile } 颗？点击一个基本堆，把它摆上桌。
nim-basic-cancels = `{ $piles }` 是必败态，正好抵消。
nim-basic-fails = `{ $piles }` 是必胜态。共 { $choices } 种选法，已试 { $tried } 种。
nim-basic-kept = { $piles } 可以抵消 { $pile }。
nim-basic-new = 怎么选都抵消不了 { $pile }，它是一个新的基本堆。
nim-basic-nudge = 有一种选法能抵消它。共 { $choices } 种选法，已试 { $tried } 种。
nim-basic-try = 试试 { $piles }。
nim-basic-keep = 下一堆
nim-basic-none = 怎么选都不行
nim-basic-target = 待抵消
nim-basic-shelf = 基本堆
nim-basic-pile = 基本堆：{ $pile } 颗
nim-basic-record = 已有的发现
nim-basic-is-basic = 基本堆
nim-basic-summary = 已有的发现：{ $lines }
nim-proof-sum = 异或和是 { $sum }
nim-rule-broken = 你找到了反例。
