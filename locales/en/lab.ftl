lab-script = Script
lab-examples = Examples
lab-previous = Your previous draft
lab-open = Open
lab-save = Save
lab-open-key = Open a rule file
lab-save-key = Save the rule to a file
lab-play = Play this game
lab-draft-unsaved = The draft will not survive a restart. { $cause }
lab-too-long-to-edit = A script of more than { $most } KiB cannot be edited here, and only its beginning is shown. Edit its file elsewhere, then open it again.
lab-form = Positions
lab-form-piles = Integers
lab-form-pairs = Pairs
lab-form-lists = Lists of { $length }

lab-help = Help
lab-help-title = Writing a rule, in Rhai
lab-help-moves = Lists the moves from one position. Nimlab does the recursion and the mex. Whoever has no move loses.
lab-help-to = Offers one move. Check for yourself that it is legal: nothing stops a pile from going below 0.
lab-help-parts = A move that leaves independent parts, whose values are XORed; one that leaves each item of a list; and one that leaves nothing.
lab-help-lists = A position may be a list of integers. Put in it all that the rules depend on, such as the last move.
lab-help-ranges = The first stops before `n`, and the second includes it. `for x in [2, 5]` walks a list.
lab-help-statements = Braces are required. You may add functions of your own, and constants for `moves` to use.
lab-help-operators = On 64-bit integers. `^` is XOR and `**` a power. Shifts bind tighter than `+`, and `==` tighter than `^`.
lab-help-functions = `isqrt` and `ilog2` round down. The last two count binary digits.
lab-help-list-methods = `let q = p;` copies a list. Sorting before `to` makes equal positions share one value.
lab-help-guess = A guess is in `n`, or in `a`, `b`, `c` and the list `p`. An integer guesses the value, and a condition guesses that the player to move wins.

lab-amounts = Amounts
lab-code = Octal code
lab-open-in-lab = Open in the rule lab
lab-task = Write the rule, then find the formula
lab-task-formula = Find the formula
lab-task-right-game = The script gives the values of the game described.
lab-task-other-game = **Not yet this game.** Your script gives sg({ $position }) = { $value }, and the game has { $truth }.
lab-task-moves = In the game described, the moves from { $position } include those to { $targets }.
lab-task-no-move = In the game described, there is no move from { $position }.
lab-task-only-winners = That says who wins one pile. Now guess the value itself, which a sum needs.
lab-task-hint = Change the width of the table until the columns show a pattern, and look first at where the zeros are.
lab-task-answer = One guess that holds is `{ $answer }`.

lab-widget-too-long = `to` asks for more than { $count } values.
lab-widget-not-editable = `edit` and `presets` need a subtraction game or an octal game.
lab-widget-bad-selection = `select` must name a position inside the table.
lab-widget-no-answer = `answer_script` needs an `answer` too.
lab-widget-bad-answer = `answer` does not hold. { $finding }
lab-widget-starts-solved = `script` and `guess` already solve the exercise.
