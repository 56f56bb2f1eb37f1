play-you = 你
play-computer = 电脑
play-person = 玩家 { $number }

play-pile = 第 { $number } 堆
play-row = 第 { $number } 排
play-pair = 数对 { $number }
play-stairs = 阶梯
play-token = 棋子 { $number }
play-part = 子游戏 { $number }
play-no-node = 图中还没有可以放棋子的结点。

play-take = 取走 { $count }
play-take-inside = 取走 { $count }，剩下 { $a } 和 { $b }
play-take-first = 从第一堆取 { $count } 颗
play-take-second = 从第二堆取 { $count } 颗
play-take-both = 两堆各取 { $count } 颗
play-split = 分成 { $a } 和 { $b }
play-replace = 换成 { $a } 和 { $b }
play-lower = 从第 { $step } 级下移 { $count } 颗
play-subtract = 减去 { $times } × { $smaller }
play-move-to = 走到 { $leaves }
play-leave-nothing = 什么也不留
play-change-step = 第 { $step } 级：{ $was } → { $is }
play-value-falls = SG 值从 { $was } 降到 { $is }
play-value-rises = SG 值从 { $was } 升到 { $is }

play-field-take = 取走的石子数
play-field-lower = 下移的石子数
play-field-times = 减去的倍数
play-field-first-new = 第一个新堆
play-field-second-new = 第二个新堆
play-field-from-first = 从第一堆取走
play-field-from-second = 从第二堆取走
play-field-pins = 击倒的木瓶数
play-field-on-left = 左边留下的木瓶数

play-sum-rules = 每步任选一个游戏来走。
play-normal-end = 无法再走的一方输。
play-misere-end = 无法再走的一方获胜。
play-you-played = 你{ $deed }。
play-computer-played = 电脑{ $deed }。
play-person-played = { $player } { $deed }。
play-deed-change = 走了 `{ $change }`
play-deed-lower = 把 { $count } 颗石子从第 { $from } 级移到了第 { $to } 级
play-deed-to-ground = 把 { $count } 颗石子从第 1 级移到了地面
play-your-turn = **轮到你了**。
play-computer-turn = 电脑正在思考…
play-person-turn = **轮到{ $player }**。
play-no-move-left = 已经无法再走。
play-you-win = **你赢了！**
play-computer-wins = **电脑获胜**。
play-person-wins = **{ $player } 获胜！**

play-step-row = 第 { $step } 级：{ $stones }
play-other-rows = 其余 { $count } 项
play-nim-sum = 异或和 = { $total }

play-why-far = 这个数对太大，SG 值未知。它是必胜态，因为一步就能走到必败态，而必败态可以精确写出：(⌊kφ⌋, ⌊kφ⌋ + k)。
play-why-misere-over = 已经无法再走，而在反常游戏中这算获胜。
play-why-misere = 反常游戏不能靠各子游戏 SG 值的异或和求解，所以搜索了整个局面。
play-why-search-wins = 存在一种走法，把必败态留给对方。
play-why-search-loses = 无论怎么走，留给对方的都是必胜态。
play-why-ones = 每堆至多一颗石子，所以恰好还要走 { $count } 步。
play-why-ones-even = 这是偶数，所以从这个局面先走的一方不会取到最后一颗石子，因而获胜。
play-why-ones-odd = 这是奇数，所以从这个局面先走的一方只能取走最后一颗石子，因而必败。
play-why-large = 只要还有一堆多于一颗石子，反常 Nim 的胜负就与普通 Nim 相同。
play-why-large-zero = 各堆的异或和是 0。
play-why-large-not-zero = 各堆的异或和是 { $total }，不是 0。

play-review-decided = **第 { $number } 步决定了胜负。**这一步错失了胜机，本应走 `{ $better }`。
play-review-clean = 没有人错失胜机：胜负由初始局面决定。
play-already-over = 这是终止局面，无法对弈。

play-mex = 一步能得到的 SG 值有 { $count } 种：{ $values }。未出现的最小数是 { $value }，所以 **{ $claim }**。
play-mex-end = 已经无法再走，所以 **{ $claim }**。
play-mex-all-below = 比 { $value } 小的 SG 值都能一步得到，{ $value } 却不能，所以 **{ $claim }**。
play-mex-many = 取一步得不到的最小的 SG 值，即 **{ $claim }**。
play-mex-zero = 走不到 SG 值为 0 的局面，所以没有必胜走法。
play-mex-not-zero = 走到 SG 值为 0 的局面即可获胜。
play-cycle = 从 { $from } 到 { $to } 的边会形成环 `{ $cycle }`，游戏就可能永远不会结束。
