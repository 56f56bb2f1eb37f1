sequence-repeats = Repeats every { $length } from n = { $start }
sequence-rises =
    Rises by { $rise } { $length ->
        [1] at each step
       *[other] every { $length }
    } from n = { $start }
sequence-nim = The value of a pile is its size
sequence-winner-repeats = The winner repeats every { $length } from n = { $start }
sequence-same-winner = The same player wins from n = { $start } on
sequence-no-pattern = No period up to { $last }
sequence-losing-share = { $losing } of these { $count } positions { $losing ->
        [1] is
       *[other] are
    } P
sequence-none-yet = No values yet
sequence-proved = proved
sequence-seen = seen up to { $last }, not proved
sequence-stale = for the earlier rules
sequence-finding = { $headline }, { $evidence }
sequence-also-seen = { $pattern }, seen up to { $last }.
sequence-loses-at = The losing positions (P) are { $list }, …
sequence-loses-only-at = Losing positions (P) up to { $last }: only { $list }.
sequence-never-loses = There is no losing position (P) up to { $last }.
sequence-summary = Grundy values up to { $last }; the largest is { $largest }. { $finding }.

sequence-plot-title = Grundy values
sequence-period = period
sequence-rising-pattern = pattern
sequence-winners-period = the winner’s period
sequence-before-period = before the period
sequence-before-pattern = before the pattern
sequence-show-all = Show all
sequence-up-to = Up to

sequence-table-title = Table: click a value to see why
sequence-table-name = Table of values, { $width } a row. The arrow keys choose one.
sequence-fold = Values in a row
sequence-a-row = a row
sequence-map-title = Map of pairs: click one to see why
sequence-list-title = P positions: click one to see why
sequence-descending = Descending lists only
sequence-invitation = Choose a position, by a click or with the arrow keys, to see the moves that explain its value.
sequence-map-invitation = Row a, column b. The orange squares are P positions, of value 0. Choose a pair to see its moves.

sequence-why = **sg({ $position }) = { $value }.** { $why }
sequence-why-no-move = There is no move, so the value is 0.
sequence-why-values =
    The moves reach { $count ->
        [1] only the value
       *[other] the values
    } { $values }, so the true value is { $value }.
sequence-why-never-zero = No move reaches the value 0, so the true value is 0.
sequence-why-all-below = The moves reach every value below { $value } but never { $value }, so that is the true value.
sequence-why-wins = But the move to `{ $target }` leaves the value 0, and wins.
sequence-why-stuck = But there is no move at all.
sequence-why-loses = But no move leaves the value 0, so every move loses.
sequence-trace = Trace sg({ $position })

sequence-copy = Copy table
sequence-copy-help = Copies up to 100,000 values as CSV. Export a longer table as a file.
sequence-export = Export
sequence-save-csv = Save the table as CSV
sequence-save-png = Save the plot as PNG

sequence-strip-piles = Grundy values, with your piles marked
sequence-strip-pairs = Values near your pair
sequence-strip-far-pairs = Far pairs are not marked
sequence-strip-reduced = Grundy values; a large pile is marked at its place in the period
sequence-strip-some-marked = Grundy values; what lies further out is not marked
sequence-open-full = Table and export
sequence-full-title = The values of { $game }

guess-unreadable = The guess “{ $text }” cannot be used. { $cause }
guess-fails-at = At { $position }: { $cause }
guess-held-before = The guess holds for every position before { $position }.
guess-values-hold = **Holds up to { $last }.** Every value agrees. That is evidence, and not yet a proof.
guess-winners-hold = **Holds up to { $last }.** Every winner agrees. That is evidence, and not yet a proof.
guess-wrong = **First wrong at { $position }.**
guess-gives = Your guess gives { $value }.
guess-says-wins = Your guess says that the player to move wins.
guess-says-loses = Your guess says that the player to move loses.
guess-title = Test your guess
guess-name = Guess
guess-invitation = Type a formula for the value, or a condition that is true when the player to move wins.
guess-waiting = The guess is tested once the rules give a table.
guess-show = Show in the table
guess-skipped = Positions that it skips: { $count }.
guess-misere-value = Misère play has no values. Guess a condition that is true when the player to move wins.
guess-tests-nothing = It gives `()` for every legal position, so nothing is tested.
guess-not-earlier = `{ $call }` is not a legal position that comes before this one.
sequence-not-legal = That case is not legal.
sequence-misere-wins = The move to `{ $target }` leaves a P position, and wins.
sequence-misere-stuck = There is no move, which wins in misère play.
sequence-misere-loses = Every move leaves an N position, so every move loses.
sequence-why-outcome = **{ $position } is { $outcome }.** { $why }
sequence-breaks = A pattern that fits this table breaks at n = { $place }.
sequence-binary = Binary
sequence-save-svg = Save the plot as SVG
