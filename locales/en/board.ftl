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
board-stones = { $count } { $count ->
        [1] stone
       *[other] stones
    }
board-pins = { $count } pins
board-squares = { $count } { $count ->
        [1] square
       *[other] squares
    } of side { $side }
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
board-choose-game = Choose a game
board-own-rule = The script that is open in the rule lab.
board-game-heading = Game { $number } · { $title }
board-as-piles = Show as piles
board-add-coin = Add a coin
board-columns = { $count } columns
board-square = Row { $row }, square { $square }
board-cell = row { $row }, place { $column }
board-click-more = Click what else changes, or the same again to finish.
board-cannot-take = You cannot take { $count }.
board-no-such-move = No move does that.
board-not-together = No move changes these together.
board-no-arrow = No arrow leads from { $from } to { $to }.
board-one-step = Stones go down, and only one step at a time.
board-queen-lines = The queen moves only left, down, or diagonally down and to the left.
board-loopy = Allow cycles
board-agree-draw = Agree a draw
board-only-draws = No move wins, but you can keep a draw.
board-heads = { $place }, heads
board-tails = { $place }, tails
board-chosen = { $name }, chosen
board-coin-at = Coin { $place }
board-choose-coins = Choose the coins to turn.
board-choose-crossing = Choose coins. Their rows and columns make the move.
board-turn = Turn over
board-turn-over = Turn this coin
board-choose-coin = Choose
board-place = Place
board-only-heads = A long row shows only its heads.
board-coin-count = Coins
board-click-coin = Click a coin to turn it.
board-add-grid = Add a grid
board-row-count = Rows
board-column-count = Columns
board-choose-stones = Choose stones from the piles.
board-too-many-piles = That is { $count } piles, and the most is { $most }.
board-take = Take them
board-take-from = Take from { $name }
board-remove-pile = Remove a pile
board-at-most = The limit is { $most }.
board-remove-edge = Remove the edge { $edge }
board-ground-node = The ground
board-add-loop = Loop
board-grow = Grow
board-choose-node = Click a node to build on it, or an edge to remove it.
board-join-node = Click another node to join them.
board-edges = { $count } edges
board-too-many-edges = Up to { $most } edges are drawn.
board-name-edge = Give the two ends of an edge.
board-cut = Cut
