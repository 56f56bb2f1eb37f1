board-position = Position
board-game = Game
board-sum = Sum of games
board-long-line = This line is too long to edit here. Type or paste to replace it.
board-xor-row = { $row }, in binary { $bits }

board-in-game = Game { $number }, { $name }
board-part = { $name } ({ $holds })
board-aiming = { $part }. Enter plays “{ $action }”; the arrow keys choose another move.
board-target = { $name }: { $action }
board-wins = { $action }: wins
board-value = value
board-value-of = { $name } has the value { $value }
board-number-of = { $name }, number { $number }
board-empty = Nothing is on this board, so there is no move.
board-empty-pile = empty
board-no-move = no move
board-stones = { $count } stones
board-pins = { $count } pins
board-squares = { $count } squares of side { $side }
board-nim-pile = Plays like a Nim pile of { $value }
board-step = Step { $step }
board-marked-step = Step { $step } · { $parity ->
        [0] even
       *[1] odd
    }
board-ground = ground
board-lower = Move { $count }
board-first-new = First new pile: { $size }
board-now-second = Now choose the second new pile
board-token-move = { $from } → { $to }

board-choose-move = Choose a move
board-make-move = Make this move
board-illegal = That is not a move.

board-set-to = { $name }: set to { $size }
board-make-it = Make it { $size }
board-place-queen = { $name }: place the queen
board-drop-tokens = Click a node to drop a token, or a token to take it away.
board-drop-token = Click a node to drop a token.
board-remove-token = Remove { $name } from { $node }
board-remove = Remove { $name }
board-remove-game = Remove game { $number }
board-remove-step = Remove a step
board-add-pile = Add a pile
board-add-row = Add a row
board-add-pair = Add a pair
board-add-step = Add a step
board-add-part = Add a part

board-why = Why
board-why-cancel = Why: the values cancel
board-why-no-cancel = Why: the values do not cancel
board-winning = Winning moves
board-winning-click = Winning moves: click one to play it
board-none-wins = There is none. Whatever is played, the other player can win.
board-more-moves = There may be more.
board-hint = Try `{ $change }`.
board-hint-none = No move wins against best play. Make the game long, and hope for a slip.
board-undo = Undo
board-you-start = You start
board-computer-starts = Computer starts
board-play-again = Start again
board-another = Another position
board-show-answers = Show answers
board-misere = Misère
board-wins-among = { $action }: wins (and { $more } more)
board-why-value = Why: the mex of its moves
board-why-nim-zero = Why: the nim-sum is 0
board-why-nim-not-zero = Why: the nim-sum is not 0
