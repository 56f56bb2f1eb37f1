sequence-repeats = 从 n = { $start } 起，周期为 { $length }
sequence-rises = 从 n = { $start } 起，n 每增加 { $length }，值就增加 { $rise }
sequence-nim = 一堆的 SG 值就是它的石子数
sequence-winner-repeats = 从 n = { $start } 起，胜负的周期为 { $length }
sequence-same-winner = 从 n = { $start } 起，胜负不再改变
sequence-no-pattern = 算到 { $last } 仍未发现周期
sequence-losing-share = 这 { $count } 个局面中有 { $losing } 个必败态
sequence-none-yet = 还没有结果
sequence-proved = 已证明
sequence-seen = 观察到 { $last } 为止，未证明
sequence-stale = 对应修改前的规则
sequence-finding = { $headline }，{ $evidence }
sequence-also-seen = { $pattern }（观察到 { $last } 为止）。
sequence-loses-at = 必败态有 { $list }……
sequence-loses-only-at = 在 { $last } 以内，必败态只有 { $list }。
sequence-never-loses = 在 { $last } 以内没有必败态。
sequence-summary = { $last } 以内的 SG 值，最大为 { $largest }。{ $finding }。

sequence-plot-title = SG 值
sequence-period = 周期
sequence-rising-pattern = 规律
sequence-winners-period = 胜负的周期
sequence-before-period = 预周期
sequence-before-pattern = 规律出现之前
sequence-show-all = 显示全部
sequence-up-to = 算到

sequence-table-title = SG 值表：点击一个值查看原因
sequence-table-name = SG 值表，每行 { $width } 个。可用方向键选择。
sequence-fold = 每行的个数
sequence-a-row = 个一行
sequence-map-title = 数对图：点击一格查看原因
sequence-list-title = 必败态：点击一项查看原因
sequence-descending = 只看从大到小的列表
sequence-invitation = 点击或用方向键选择一个局面，看看哪些走法决定了它的值。
sequence-map-invitation = 第 a 行，第 b 列。橙色方格是必败态，SG 值为 0。选择一个数对可查看它的走法。

sequence-why = **sg({ $position }) = { $value }。**{ $why }
sequence-why-no-move = 没有走法，所以 SG 值是 0。
sequence-why-values = 一步能到达的值是 { $values }，所以真正的 SG 值是 { $value }。
sequence-why-never-zero = 走不到 SG 值为 0 的局面，所以真正的 SG 值是 0。
sequence-why-all-below = 小于 { $value } 的值都能一步到达，{ $value } 却不能，所以它就是真正的 SG 值。
sequence-why-wins = 但是 `{ $target }` 的 SG 值是 0，走到那里就能获胜。
sequence-why-stuck = 但是这里根本没有走法。
sequence-why-loses = 但是走不到 SG 值为 0 的局面，怎么走都会输。
sequence-trace = 追踪 sg({ $position })

sequence-copy = 复制表格
sequence-copy-help = 以 CSV 格式复制，至多 100,000 个值。更长的表请导出为文件。
sequence-export = 导出
sequence-save-csv = 将表保存为 CSV
sequence-save-png = 将图保存为 PNG

sequence-strip-piles = SG 值（已标出你的石子堆）
sequence-strip-pairs = 数对附近的 SG 值
sequence-strip-far-pairs = 远处的数对未标出
sequence-strip-reduced = SG 值（大堆标在周期中对应的位置）
sequence-strip-some-marked = SG 值（超出范围的未标出）
sequence-open-full = 表格与导出
sequence-full-title = { $game } 的 SG 值

guess-unreadable = 无法使用猜想“{ $text }”。{ $cause }
guess-fails-at = 在 { $position } 处：{ $cause }
guess-held-before = 在 { $position } 之前的所有局面上，猜想都成立。
guess-values-hold = **在 { $last } 以内成立。**每个 SG 值都吻合。这是证据，还不是证明。
guess-winners-hold = **在 { $last } 以内成立。**每个局面的胜负都吻合。这是证据，还不是证明。
guess-wrong = **第一个反例：{ $position }**。
guess-gives = 你的猜想给出 { $value }。
guess-says-wins = 你的猜想认为先手必胜。
guess-says-loses = 你的猜想认为先手必败。
guess-title = 检验你的猜想
guess-name = 猜想
guess-invitation = 输入 SG 值的公式，或输入一个条件：先手必胜时它为真。
guess-waiting = 规则能算出表之后，才会检验猜想。
guess-show = 在表中查看
guess-skipped = 跳过的局面：{ $count } 个。
guess-misere-value = 反常规则下没有 SG 值。请写一个条件，它在先手必胜时为真。
guess-tests-nothing = 它对每个合法局面都返回 `()`，什么也没有检验。
guess-not-earlier = `{ $call }` 不是排在当前局面之前的合法局面。
sequence-not-legal = 这种情形不合法。
sequence-misere-wins = 走到 `{ $target }` 留下的是必败态，所以能赢。
sequence-misere-stuck = 已经无法再走，在反常规则下这就是赢。
sequence-misere-loses = 每一步都留下必胜态，所以怎么走都输。
sequence-why-outcome = **{ $position } 是 { $outcome }。**{ $why }
sequence-breaks = 这张表里看似有规律，但它在 n = { $place } 处就不成立了。
sequence-binary = 二进制
sequence-save-svg = 将图保存为 SVG
