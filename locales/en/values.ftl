values-not-a-sum = This widget needs 1 to { $most } piles of Nim or of subtraction games, in normal play.
values-not-two-piles = This widget needs exactly two piles.
values-not-one-subtraction = This widget needs one pile of a subtraction game, in normal play.
values-no-period = This game has no proved period within { $most } values.
values-misere = Grundy values need normal play, with no cycles.
values-no-node = The graph has no node “{ $node }”.

values-strip = The numbers from 0 in a row, with the members of { $set } filled in

values-outcomes-alone = Pile { $pile } alone is { $outcome }
values-outcomes-met = What you have met so far
values-outcomes-search = Change the piles. Can you make one of the three boxes hold both a P and an N?
values-outcomes-both = **Found it.** All four of these piles are N alone, yet { $a } with { $b } is P, and { $c } with { $d } is N. The outcomes of the parts do not decide the outcome of the whole.

values-scan-at-once = The scan starts at 0, and 0 is missing, so the mex is **0**.
values-scan = The scan passes { $passed }, and stops at the first gap, **{ $mex }**.
values-scan-ignores = It never gets to { $members }.
values-rival-largest = largest + 1
values-rival-positive = first gap, counting from 1
values-rival-count = how many members
values-rival-agrees = The rule “{ $rule }” gives { $answer }, which happens to be the mex.
values-rival-fails = The rule “{ $rule }” gives { $answer }, which is not the mex.

values-ticket-beside = The ticket together with one Nim pile
values-ticket-column = Ticket with a pile of { $pile }: { $outcome }
values-ticket-match = Beside a pile of { $pile }: trade the ticket for another pile of { $pile }. That leaves two equal piles, which are P.
values-ticket-reduce = Beside a pile of { $pile }: the ticket cannot match it. Cut the pile down to { $mex } instead, which leaves the P position of that column.
values-ticket-stuck = The ticket buys nothing and the pile is empty, so there is no move.
values-ticket-empty-pile = Beside an empty pile: the only move is to trade the ticket. It cannot buy a pile of 0, so the opponent takes whatever it buys.
values-ticket-lost = Beside a pile of { $pile }: any trade leaves unequal piles. Take stones instead, and the opponent trades for a pile that matches, since the ticket buys every size below { $pile }.

values-reach-one = One move away
values-reach-any = Any number of moves
values-option = { $node } (value { $value })
values-options-none = There is no move from { $node }. The set is empty, and its mex is 0.
values-options-zero = No move keeps the value 0, and there is nothing smaller to reach.
values-options-down = These moves lower the value from { $value }: { $moves }.
values-options-up = A move can also **raise** the value, by going to { $moves }.
values-reach-agrees = At { $node } the wrong rule happens to give the true value, { $value }. Try a node marked ✗.
values-reach-false-win = The wrong rule gives { $number }, and so calls { $node } a win. But one move reaches only { $targets }, where the opponent wins. The true value is **0**.
values-reach-differs = The wrong rule gives { $node } the number { $number }. Its true value is **{ $value }**.

values-game-take = Take { $amounts }
values-game-of = Game of pile { $pile }
values-pile-value = Pile { $pile } has value { $value }
values-remove-pile = Remove one
values-take-raises = Pile { $pile } goes from { $from } to { $to } { $to ->
        [1] stone
       *[other] stones
    }, and its value **rises** from { $old } to { $new }.
values-take-lowers = Pile { $pile } goes from { $from } to { $to } { $to ->
        [1] stone
       *[other] stones
    }, and its value falls from { $old } to { $new }.
values-sum-over = No pile has a move, so the player to move has lost.
values-duel-start-lost = The nim-sum is 0, and it is your move, on either side.
values-duel-start-won = The nim-sum is { $total }, so you can win. Move on either side.
values-duel-you-win = No move is left, so **you win**.
values-duel-you-lose = No move is left, so **the computer wins**.
values-duel-reached-zero = The nim-sum is 0, so the computer has no good answer.
values-duel-restored = Your rise is undone: the values are as they were, with fewer stones left. Your move.
values-duel-answered = The nim-sum is 0 on your turn, so you are losing. Undo, or play on.

values-proof-reached = The nim-sums that one move can leave
values-proof-aim = Aim at { $y }
values-proof-claim = The nim-sum of the values is **x = { $x }**. We claim that x is the value of the whole sum. So moves must reach every number below x, and never x itself.
values-proof-nothing-smaller = Here x is 0. There is no smaller number, so the first half of the claim asks for nothing.
values-proof-bit = Aim at any smaller number, say **y = { $y }**; click a tile below x for another. The bits to flip are `{ $x } ⊕ { $y } = { $d }`, and the highest of them is the { $bit }. There x has the 1 and y the 0, because x is the larger.
values-proof-pile = So some part has a group of { $bit } in its value: pile { $pile } has. XOR with { $d } removes that group, and any that it adds are smaller. So `{ $old } ⊕ { $d } = { $new }` is **smaller** than { $old }.
values-proof-move = Every smaller value is one move away. Here the move from { $from } to { $to } { $to ->
        [1] stone
       *[other] stones
    } leaves the value { $new }. The nim-sum becomes `{ $x } ⊕ { $d } = { $y }`, as we wanted.
values-proof-changes = No move keeps its pile’s value, so none keeps the nim-sum: it becomes `{ $x } ⊕ { $change } = { $total }`. Click any dotted stone to try another move.
values-proof-no-move = There is no move at all, so none keeps the nim-sum.
values-proof-mex = By induction, each of these nim-sums is the value of the position that its move leaves. They include everything below x, but not x. So the value of the sum is `mex { $set } = { $x }`.

values-window-amounts = Amounts
values-window-amount = Amount { $amount }
values-window-last-amount = The game needs at least one amount. Switch another on first.
values-window-slide = Slide
values-window-find = Go to the first repeat
values-window-summary = The window covers piles { $first } to { $last }, whose values are { $values }
values-window-unseen = The window has not shown these values before.
values-window-earlier = The same window, { $length } earlier
values-window-new = A pile of { $pile } moves to { $piles }, inside the window. So the window alone decides that `sg({ $pile }) = mex { $set } = { $value }`.
values-window-repeat = **A repeat.** The window at { $place } shows what it showed at { $start }, so the same value comes next, and the same after that. The period is { $length }, from pile { $start }.
values-window-lockstep = Equal windows give equal values, which make equal windows again. The two rows can never part: the period is { $length }, from pile { $start }.

values-jump-length = Period
values-jump-start = Start
values-jump-pile = Pile n
values-jump-rows = Above, the true values. Below, the shaded block repeated.
values-jump-summary = The true values, from pile 0, are { $values }
values-jump = For your pile, `{ $working }`, and `sg({ $small }) = { $value }`.
values-jump-holds = **This holds for every pile.**
values-jump-fails = **This first fails at pile { $pile }.**
values-jump-lucky = That is right only by luck.
values-jump-wrong = But the true value is { $value }, so the pile is { $outcome }.

values-split-pile = Pile
values-split-sum = One option: the sum
values-split-separate = Two options
values-split-cell = Split into { $i } and { $j }
values-split-move = The move to piles of { $i } and { $j } leaves a sum, whose value is `sg({ $i }) ⊕ sg({ $j }) = { $a } ⊕ { $b } = { $value }`.
values-split-empty = An empty pile has no move, so `sg(0) = 0`.
values-split-mex = Each cell is one move, { $moves } in all. The least number in no cell is { $value }, so `sg({ $pile }) = { $value }`. Click a cell to see its move.
values-split-agrees = Taking each new pile by itself sees only the first column. Here that still gives { $value }. Try a larger pile.
values-split-refuted = Taking each new pile by itself sees only the first column, and gives { $value }. But the move to { $i } and { $j } leaves exactly { $value }, and no move keeps a value. So `sg({ $pile }) ≠ { $value }`.

values-fuel = fuel
values-fuel-pile = Pile { $pile }, of size { $stones }
values-fuel-first = New pile
values-fuel-second = Other
values-fuel-split = Split
values-fuel-stones = Stones: { $count }
values-fuel-left = Fuel: { $count }
values-fuel-next = Replacing the chosen { $pile } by { $i } and { $j } makes its stones `{ $i } + { $j } = { $stones }`, and lowers its fuel from { $before } to `{ $a } + { $b } = { $after }`.
values-fuel-over = The fuel is gone, and so play is over. Moves made: { $moves }. Each burned at least 1, so there could not have been more than { $fuel }.

values-euclid-first = a
values-euclid-second = b
values-choice-divide = Divide the larger number by the smaller: `{ $division }`. The quotient, **{ $quotient }**, is the number of squares that fit, and so the number of moves.
values-choice-two = Look at just two of the moves. Cutting all the squares but one leaves { $one }. Cutting them all leaves { $none }.
values-choice-forced = From { $one } the only move is to { $none }. So their outcomes are opposite: **one of the two is P**, and we can move to either.
values-choice-reveal = So { $pair } is N, and the proof never needed to know which. Working it out shows that the winning move is to { $target }.
values-choice-none = With a quotient of 1 there is no choice, and the argument says nothing.
values-chain-picture = A rectangle of { $small } by { $large }, cut into squares by Euclid’s algorithm
values-chain-end = { $pair } holds a 0, so it has no move and is P.
values-chain-choice = `{ $division }`. The quotient is 2 or more, so { $pair } is N whatever follows. The winning move is to { $target }.
values-chain-forced = From { $pair } the move is forced, to { $next }. That is { $theirs }, so { $pair } is { $ours }.
values-plane-variant = Variant: stop at equal numbers
values-plane-summary = The pairs up to { $side }. The P positions fill a wedge round the diagonal, but not the diagonal itself.
values-plane-summary-values = The Grundy value of each pair up to { $side }
values-plane-choose = Click a pair to choose it
values-plane-equal = { $pair } is on the diagonal. One move makes a 0 and wins.
values-plane-won = From { $pair } the winning move is to { $target }.
values-plane-lost = From { $pair } the only move is to { $target }, which is N.
values-plane-rest = { $pair } has the quotient q = { $q }. Cutting every square leaves { $rest }, of value h = { $h }.
values-plane-above = Since q > h, the value is q, which is **{ $value }**.
values-plane-below = Since q ≤ h, the value is q − 1, which is **{ $value }**.
values-plane-differs = In the variant, { $pair } has value **{ $value }**. In our game it has value { $usual }. Dashed cells are those where the two games differ.
values-plane-same = { $pair } has value { $value } in both games. Dashed cells are those where they differ.
values-ticket-title = Cancel the ticket
values-ticket-name = TICKET
values-ticket-good-for = Good for one pile of
values-ticket-used = Traded
values-ticket-trade = Trade for { $size }
values-ticket-summary = A ticket for one pile of { $sizes }
values-ticket-piles = Choose the pile to lay beside it
values-ticket-pile = Nim pile
values-ticket-empty = empty
values-ticket-try = Lay down a pile of { $pile }
values-ticket-tried = Lay down a pile of { $pile }: { $outcome }
values-ticket-choose = Choose a pile. The computer moves first, and you want to win whatever it does.
values-ticket-traded = The computer traded the ticket for a pile of { $size }.
values-ticket-took = The computer cut a pile from { $was } to { $left }.
values-ticket-your-trade = **Your move:** take stones, or click a size on the ticket.
values-ticket-your-move = **Your move.**
values-ticket-too-good = You face two equal piles, and lose. So { $pile } does not cancel the ticket. **Choose another pile.**
values-ticket-slipped = You face two equal piles, and lose. But you had a better move: **undo**, and look for it.
values-ticket-won = **You win.** Whoever moves first loses here, so a pile of { $pile } cancels the ticket.
values-ticket-hint = The computer wins at once if it can trade for a pile equal to yours. If it cuts your pile down instead, look at where it stops.
values-ticket-solution = Choose { $pile }. If the computer trades, make the two piles equal. If it takes stones, trade for as many as are left.
values-twins-games = The games
values-twins-twins = Their Nim twins
values-twins-wait = The lesson goes on when you have moved in a game and in a twin.
values-twins-start = Point at a stone in a game, or in its twin, to see the move on both sides. Click to make it.
values-twins-total = The nim-sum is now { $total }.
values-twins-computer-took = The computer took { $taken } from { $game }.
values-twins-you-took = You took { $taken } from { $game }.
values-twins-grew = **Its twin grew from { $old } to { $new }.**
values-twins-shrank = Its twin fell from { $old } to { $new }.
values-twins-take = Take { $count }
values-twins-grow = Grow by { $count }
values-twins-move = Game { $game }: { $action }
values-twins-twin-move = Twin of { $game }: { $action }
values-twins-row = Game { $game } has { $stones ->
    [1] 1 stone
   *[other] { $stones } stones
  }, and its twin has { $value }.
values-duel-your-move = Your move: bring the nim-sum back to 0.
values-duel-you-restored = **You undid the rise.**
values-plane-ratio = Its ratio is `{ $ratio }`.
