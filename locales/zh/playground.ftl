playground-edit = 编辑
playground-play = 对弈
playground-redo = 重做
playground-random = 随机
playground-copy = 复制局面
playground-trace = 追踪这个局面
playground-hidden = 答案已隐藏
playground-add-game = 再加一个游戏
playground-edit-graph = 编辑图
playground-edit-rule = 编辑规则
playground-game-graph = 博弈图
playground-game-graph-note = 图中是所有能走到的局面，每个箭头是一种走法。点击局面即可把它摆上棋盘。

playground-opponent = 对手
playground-perfect = 电脑（完美）
playground-strong = 电脑（高手）
playground-steady = 电脑（普通）
playground-beginner = 电脑（新手）
playground-person = 另一位玩家

playground-review = 复盘：点击某一步，从那里接着下
playground-review-move = 第 { $number } 步，{ $player }：{ $change }。
playground-review-mistake = 这一步错失了胜机，本应走 { $better }。

playground-keys-aim = 在某一堆上：选择走法
playground-keys-move = 在某一堆上：走出这一步
playground-keys-paste = 粘贴局面
playground-game-graph-dense = 图中是所有能走到的局面。走法太多，不画箭头：指向一个局面，一步能走到的局面就会亮起。点击局面即可把它摆上棋盘。
playground-show-everything = 显示全部功能
playground-held-back = 现在只显示课程已经讲到的内容。
playground-all-shown = 其中有些内容要到后面的课才会讲。
