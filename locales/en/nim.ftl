nim-needs-game = This widget needs a position of `{ $game }` alone, in normal play, not “{ $text }”.
nim-cannot-win = The learner moves first and cannot win this position.

nim-remove-pile = Remove pile { $number }
nim-bit = Bit { $power } of pile { $pile }: { $bit }
nim-take-from = Take { $count } from pile { $pile }
nim-board-summary = The piles in binary: { $lines }
nim-you-win = **You took the last stone and win.**
nim-you-lose = **You have no move, so the computer wins.**
nim-computer-stuck = **The computer has no move, so you win.**

nim-rounds-whole = The pile is made of whole groups of { $group }, and you must break one. Take any amount and watch the answer.
nim-rounds-loose = This pile has { $loose } left over after its groups of { $group }. Take exactly { $loose }, and then the computer must break a group.
nim-rounds-round = You took { $yours } and the computer took { $reply }.
nim-rounds-whole-again = That leaves { $left }: only whole groups, and it is your turn.
nim-rounds-broken = It had to break a group, and leaves { $left }. Finish that group.

nim-two-summary = The grid of two-pile positions. The diagonal is P and all the rest is N. The piles are now { $a } and { $b }.
nim-two-end = Both piles are empty. The player to move has no move and loses.
nim-two-equal = From ({ $a }, { $a }) every move goes left or down, off the diagonal. Click a stone to move, and the computer will answer.
nim-two-unequal = From ({ $a }, { $b }) exactly one move lands on the diagonal: take { $count } from the larger pile, leaving ({ $least }, { $least }).
nim-two-you-left = You left ({ $a }, { $b }).
nim-two-mirrors = The computer makes the piles equal: ({ $a }, { $a }).
nim-two-must-leave = The computer has to step off the diagonal, to ({ $a }, { $b }). Mirror it.

nim-bits-binary = `{ $sum }`, which is `{ $digits }` in binary.
nim-bits-paired = Every group has a partner of its own size, so every column holds an even number of ones. The nim-sum is **0**.
nim-bits-unpaired = Pair off groups of equal size. { $count ->
        [one] The ringed group of { $groups } is left without a partner, so the nim-sum is **{ $sum }**.
       *[other] The ringed groups of { $groups } are left without partners, and they add up to the nim-sum, **{ $sum }**.
    }
nim-bits-no-carry = No column holds two ones, so addition has nothing to carry. This time both give **{ $sum }**.
nim-bits-carry = { $count ->
        [one] Two ones meet in the column worth { $columns }.
       *[other] Two ones meet in the columns worth { $columns }.
    } XOR throws the pair away and gives **{ $sum }**. Addition carries it to the next column and gives **{ $total }**.

nim-end-not-yet = This is not the end: pile { $pile } is not empty, so there is a move.
nim-end-zero-with-stones = Yet its nim-sum is 0, with { $stones } stones on the table.
nim-end-empty = The game ends only when every pile is empty. Then no column holds a 1, so the nim-sum is 0.

nim-reach-premise = **The nim-sum is already 0**, so it has no highest 1 bit and this claim says nothing. Change a pile.
nim-reach-odd = The nim-sum is { $x }, which is not 0. To reach 0, one move must flip { $count ->
        [one] the column worth { $columns }, and no other.
       *[other] the columns worth { $columns }, and no others.
    }
nim-reach-highest = The nim-sum’s highest 1 bit is in the column worth { $top }. It holds an odd number of ones, here { $ones }, so some pile has a group of { $top }.
nim-reach-off-and-on = Pile { $pile } has this bit. XOR with { $x } turns its { $off } off and its { $on } on. Lower bits cannot make up the loss, so `{ $a } ⊕ { $x } = { $b }` is smaller than { $a }.
nim-reach-only-off = Pile { $pile } has this bit. XOR with { $x } turns its { $off } off and turns nothing on, so `{ $a } ⊕ { $x } = { $b }` is smaller than { $a }.
nim-reach-done = So it is a legal move: take { $count } from pile { $pile } and leave { $b }. Every column now holds an even number of ones, so the nim-sum is 0.

nim-make-zero = Make it 0
nim-leave-premise = **The nim-sum is { $x }, not 0**, so this claim says nothing about these piles. Change a pile, or press “Make it 0”.
nim-leave-no-move = **There are no stones**, so there is no move at all, and none that keeps the nim-sum at 0.
nim-leave-even = The nim-sum is 0: every column holds an even number of ones. Click any stone to make a move of your own, or press Next.
nim-leave-move = Pile { $pile } goes from { $a } to { $b }. A move changes one pile only, so every other row stays as it was.
nim-leave-flips = { $a } and { $b } are different numbers, so they differ in some bit: here in { $count ->
        [one] the column worth { $columns }.
       *[other] the columns worth { $columns }.
    } No other row can make up for that.
nim-leave-done = Each column that changed was even and is now odd. The nim-sum is `{ $a } ⊕ { $b } = { $x }`, which is not 0.

nim-first = The first player
nim-second = The second player
nim-play-over = **There are no stones**, so play has already ended. Add some.
nim-play-start = Stones on the table: { $stones }. Each move takes at least one, so the game lasts no more moves than that.
nim-play-takes = { $player } takes { $count } from pile { $pile }.
nim-play-to-zero = The nim-sum is back at **0**. Stones left: { $stones }.
nim-play-from-zero = From 0 it could not stay 0, and is now **{ $x }**. Stones left: { $stones }.
nim-play-won = That was the last stone: **the player who kept reaching 0 wins**.

nim-try-all = Try all
nim-every-start = Each stone is a move: it takes that stone and those to its right. Click one, and it shows the nim-sum that the move leaves. Moves to try: { $moves }.
nim-every-move = `{ $a } → { $b }` leaves nim-sum **{ $x }**.
nim-every-so-far = Tried: { $tried } of { $moves }. Moves found that leave 0: { $zeros }.
nim-every-none = Every move has been tried: of { $moves }, **none leaves 0**.
nim-every-some = The nim-sum was { $x }, not 0, and out of { $moves }, **{ $zeros ->
        [one] one move leaves 0
       *[other] { $zeros } moves leave 0
    }**.

nim-rule-break = Break the rule
nim-rule-unbreakable = The rule `xor` never fails, so it cannot be an exercise.
nim-rule-premise = **The nim-sum is 0**, so no move wins, whatever the rule. Change a pile.
nim-rule-targets = Each arrow shows a target: the pile XOR { $x }. It is smaller only for a pile with a group of { $top }, so { $count ->
        [one] **one move wins**: { $moves }.
       *[other] **{ $count } moves win**: { $moves }.
    }
nim-rule-largest-works = The rule works here: the largest pile goes from { $a } to { $b }, which leaves nim-sum 0.
nim-rule-largest-fails = **The rule fails.** The largest pile would have to grow, from { $a } to `{ $a } ⊕ { $x } = { $b }`, so every move in it loses.
nim-rule-take-works = The rule works here: x is { $x }, and `{ $change }` leaves nim-sum 0.
nim-rule-take-fails = **The rule fails.** x is { $x }, but `{ $change }` leaves nim-sum { $left }, and no other pile does it either.
nim-rule-take-impossible = **The rule fails.** x is { $x }, and no pile has that many stones.
nim-rule-right-move = Yet `{ $change }` wins.
nim-rule-keep-looking = Find piles where it fails.

nim-stairs-too-many = These stairs can show at most { $most } stones in all.
nim-stairs-odd = odd steps
nim-stairs-even = even steps
nim-stairs-equation = The computer XORs the **{ $steps }**: `{ $sum }`
nim-stairs-empty = **The stairs are empty**, so the player to move has already lost. Add some stones.
nim-stairs-expects = The { $steps } have nim-sum 0 and you are to move, so the computer expects to win. Point at a stone to see how many would go down, then click.
nim-stairs-premise = **The { $steps } have nim-sum { $x }, not 0**, so this time the rule is on your side. Click a stone to move, and try to leave 0.
nim-stairs-yours = You moved { $count } down from step { $step }.
nim-stairs-passes-on = The computer **moves the same stones on**, down from step { $step }, so the { $steps } are as they were.
nim-stairs-nim-move = That left the { $steps } with nim-sum { $x }. The computer **answers as in Nim**: { $count } down from step { $step }.
nim-stairs-stuck = That left the { $steps } with nim-sum 0, so **the computer’s rule has no answer**. It moves 1 down from step { $step }.

nim-disguise-order = The squares must ascend: all of them for `coins`, and in pairs, one pair a row, for `northcott`.
nim-basic-title = Find the basic piles
nim-basic-wait = Go on up to the pile of { $last }, and the lesson goes on.
nim-basic-ask = Which basic piles cancel a pile of { $pile }? Click one to lay it on the table.
nim-basic-cancels = `{ $piles }` is P, so they cancel.
nim-basic-fails = `{ $piles }` is N. Choices tried: { $tried } of { $choices }.
nim-basic-kept = { $pile } is cancelled by { $piles }.
nim-basic-new = No choice cancels { $pile }, so it is a new basic pile.
nim-basic-nudge = One choice does cancel it. Choices tried: { $tried } of { $choices }.
nim-basic-try = Try { $piles }.
nim-basic-keep = Next pile
nim-basic-none = No choice cancels it
nim-basic-target = To cancel
nim-basic-shelf = Basic piles
nim-basic-pile = Basic pile of { $pile }
nim-basic-record = Found so far
nim-basic-is-basic = basic
nim-basic-summary = Found so far: { $lines }
nim-proof-sum = The nim-sum is { $sum }
nim-rule-broken = You found a counter-example.
