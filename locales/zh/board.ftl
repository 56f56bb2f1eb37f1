board-position = 局面
board-game = 游戏
board-sum = 游戏的和
board-long-line = 这一行太长，无法在此编辑。输入或粘贴即可替换它。
board-xor-row = { $row }，二进制为 { $bits }

board-in-game = 游戏 { $number }，{ $name }
board-part = { $name }（{ $holds }）
board-aiming = { $part }。按回车键执行“{ $action }”，按方向键另选走法。
board-target = { $name }：{ $action }
board-wins = { $action }：必胜
board-value = SG 值
board-value-of = { $name }，SG 值是 { $value }
board-number-of = { $name }，第 { $number } 个数
board-empty = 棋盘上什么也没有，所以无法再走。
board-empty-pile = 空
board-no-move = 无法再走
board-stones = { $count } 颗石子
board-pins = { $count } 个木瓶
board-squares = { $count } 个边长为 { $side } 的正方形
board-nim-pile = 相当于大小为 { $value } 的 Nim 堆
board-step = 第 { $step } 级
board-marked-step = 第 { $step } 级 · { $parity ->
        [0] 偶
       *[1] 奇
    }
board-ground = 地面
board-lower = 下移 { $count } 颗
board-first-new = 第一个新堆：{ $size }
board-now-second = 再选第二个新堆
board-token-move = { $from } → { $to }

board-choose-move = 选择走法
board-make-move = 走这一步
board-illegal = 不能这样走。

board-set-to = { $name }：改为 { $size }
board-make-it = 改为 { $size }
board-place-queen = { $name }：放置皇后
board-drop-tokens = 点击结点放上棋子，点击棋子把它拿走。
board-drop-token = 点击结点放上棋子。
board-remove-token = 从 { $node } 拿走{ $name }
board-remove = 删除{ $name }
board-remove-game = 删除游戏 { $number }
board-remove-step = 删除一级
board-add-pile = 添加一堆
board-add-row = 添加一排
board-add-pair = 添加数对
board-add-step = 添加一级
board-add-part = 添加子游戏

board-why = 原因
board-why-cancel = 原因：各 SG 值恰好抵消
board-why-no-cancel = 原因：各 SG 值没有抵消
board-winning = 必胜走法
board-winning-click = 必胜走法：点击即可走出
board-none-wins = 没有。无论怎么走，对方都能获胜。
board-more-moves = 可能还有更多。
board-hint = 试试 `{ $change }`。
board-hint-none = 只要对方不出错，怎么走都赢不了。尽量拖长对局，等对方失误。
board-undo = 撤销
board-you-start = 你先手
board-computer-starts = 电脑先手
board-play-again = 重新开始
board-another = 换一个局面
board-show-answers = 显示答案
board-misere = 反常规则
board-wins-among = { $action }：必胜（另有 { $more } 种）
board-why-value = 原因：对后继局面的 SG 值取 mex
board-why-nim-zero = 原因：异或和为 0
board-why-nim-not-zero = 原因：异或和不为 0
