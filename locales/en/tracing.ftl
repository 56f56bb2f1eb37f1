tracing-one-pile = This widget takes one pile of at most { $most }, in normal play, such as `subtract:2,5 10`.
tracing-small-amounts = This widget takes a subtraction game whose amounts are at most { $most }.
tracing-pile = Stones in the pile

tracing-next-value = Next value
tracing-top-down = Top-down: the recursion with a memo
tracing-bottom-up = Bottom-up: a loop from 0
tracing-order-none = No value is known yet.
tracing-order = Found in the order { $order }, …
tracing-order-done = Found in the order { $order }. Done, with { $count } in all.

tracing-next-return = Next return
tracing-clear = Empty the shared set when a call begins
tracing-own-set = A set for each call
tracing-shared-set = One shared set
tracing-not-yet = { $call } has not returned yet.
tracing-shared-agrees = Both programs give `{ $call } = { $value }`. The bug does not show here.
tracing-shared-stray = The shared set holds { $strays }, which no move from this pile really reaches. So the bug gives **`{ $call } = { $wrong }`**, and the true value is { $right }.
tracing-shared-lost = A move from this pile reaches { $lost }, but the shared set does not have it. So the bug gives **`{ $call } = { $lost }`**, and the true value is { $right }.

tracing-guard = Check that take <= x
tracing-junk = Number lying before the table
tracing-true-values = True values
tracing-entry = Entry { $pile }: the program has { $value }, and the true value is { $right }
tracing-index-no-reads = For a pile of { $pile } no amount fits, so the loop reads nothing and the mex is 0.
tracing-index-reads = For a pile of { $pile } the loop reads `{ $reads }`, so the set is `{ $set }` and the mex is { $value }.
tracing-index-right = That is the true value.
tracing-index-lucky = **That is right only by luck**: it read outside the table.
tracing-index-outside = **The true value is { $right }**: a negative index is not a move.
tracing-index-inherited = **The true value is { $right }**: the entries that it read were already wrong.
tracing-bug-ask = The faulty program has one mistake. Run both until they part. Which mistake is it?
tracing-bug-program = The faulty program
tracing-bug-nudge = Look at the step where they part. Do their sets differ? If not, what does each do next?
tracing-bug-other = { $symptom } That is not what happens here.
tracing-bug-solution = **{ $name }.**
