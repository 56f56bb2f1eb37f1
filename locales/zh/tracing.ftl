tracing-one-pile = 这个组件只接受正常规则下不超过 { $most } 颗的一堆石子，例如 `subtract:2,5 10`。
tracing-small-amounts = 这个组件只接受可取的数目都不超过 { $most } 的减法游戏。
tracing-pile = 石子数

tracing-next-value = 下一个值
tracing-top-down = 自顶向下：记忆化搜索
tracing-bottom-up = 自底向上：从 0 开始循环
tracing-order-none = 还没有求出任何值。
tracing-order = 求出的顺序：{ $order }, …
tracing-order-done = 求出的顺序：{ $order }。结束，共 { $count } 个。

tracing-next-return = 下一次返回
tracing-clear = 每次调用开始时清空共用的集合
tracing-own-set = 每次调用各用一个集合
tracing-shared-set = 共用一个集合
tracing-not-yet = { $call } 还没有返回。
tracing-shared-agrees = 两个程序都得到 `{ $call } = { $value }`，错误在这里还没有暴露。
tracing-shared-stray = 共用的集合里有 { $strays }，可是从这一堆走一步其实得不到。于是错误的程序得到 **`{ $call } = { $wrong }`**，而真正的值是 { $right }。
tracing-shared-lost = 从这一堆走一步能得到 { $lost }，共用的集合里却没有它。于是错误的程序得到 **`{ $call } = { $lost }`**，而真正的值是 { $right }。

tracing-guard = 先检查 take <= x
tracing-junk = 表前内存中的数
tracing-true-values = 真正的值
tracing-entry = 第 { $pile } 项：程序得到 { $value }，真正的值是 { $right }
tracing-index-no-reads = 只有 { $pile } 颗石子，哪个数目都不够取，所以循环不读表，mex 是 0。
tracing-index-reads = 对 { $pile } 颗石子，循环读取 `{ $reads }`，得到集合 `{ $set }`，mex 是 { $value }。
tracing-index-right = 这个结果是对的。
tracing-index-lucky = **只是碰巧对了**：读表时下标越界了。
tracing-index-outside = **真正的值是 { $right }**：负的下标不对应任何走法。
tracing-index-inherited = **真正的值是 { $right }**：它读到的表项本来就是错的。
tracing-bug-ask = 右边的程序有一处错误。让两个程序一起运行，直到出现分歧。是哪一种错误？
tracing-bug-program = 有错的程序
tracing-bug-nudge = 看看出现分歧的那一步。两边的集合一样吗？如果一样，它们接着各做了什么？
tracing-bug-other = { $symptom }这里发生的不是这种情况。
tracing-bug-solution = **{ $name }**。
