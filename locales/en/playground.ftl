playground-edit = Edit
playground-play = Play
playground-redo = Redo
playground-random = Random
playground-copy = Copy the position
playground-trace = Trace this position
playground-hidden = The answers are hidden
playground-add-game = Add another game
playground-edit-graph = Edit the graph
playground-edit-rule = Edit the rule
playground-game-graph = Game graph
playground-game-graph-note = Every position that play can reach, with an arrow for each move. Click a position to put it on the board.

playground-opponent = Opponent
playground-perfect = Perfect computer
playground-strong = Strong computer
playground-steady = Steady computer
playground-beginner = Beginner computer
playground-person = A second person

playground-review = Review: click a move to play on from it
playground-review-move = Move { $number }, { $player }: { $change }.
playground-review-mistake = This threw away a win; { $better } would have kept it.

playground-keys-aim = On a pile: choose a move
playground-keys-move = On a pile: make the move
playground-keys-paste = Paste a position
playground-game-graph-dense = Every position that play can reach. The moves are too many for arrows: point at a position, and those one move away light up. Click one to put it on the board.
playground-show-everything = Show everything
playground-held-back = Only what the lessons have come to is shown.
playground-all-shown = This includes things from later lessons.
