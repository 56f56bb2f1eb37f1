practice-intro = Short questions that never run out. They get harder as you get them right, and what you miss comes back.
practice-mixed = Mixed practice
practice-mixed-about = The skills that you have met, with more of those that need work.
practice-start-mixed = Start mixed practice
practice-start = Practise
practice-start-named = Practise: { $skill }
practice-lesson = Lesson
practice-read-lesson = Read the lesson
practice-lesson-named = Read the lesson: { $skill }
practice-level = Level { $level } of { $levels }
practice-untried = Not tried yet
practice-record = { $right } of { $answered } right
practice-to-revisit =
    { $record }
    { $count } to revisit
practice-all-skills = All skills
practice-to-next-level = { $count } more in a row for the next level
practice-streak = Top level · { $count } in a row
practice-level-up = **Level { $level }.** The questions get harder from here.
practice-will-return = This one will come back.
practice-revisited = Missed before, and now right.
practice-again = Missed before
practice-next = Next question
practice-skip = Skip

practice-label-graph = Label a graph
practice-label-graph-about = Work back from the end to every P and N.
practice-nim-sum = Nim-sum
practice-nim-sum-about = Add in binary without carrying.
practice-winning-move = Winning move
practice-winning-move-about = Bring the nim-sum back to 0.
practice-staircase = Staircase
practice-staircase-about = Win on the steps that count.
practice-mex = Mex
practice-mex-about = Find the least number that is missing.
practice-grundy-value = Grundy value
practice-grundy-value-about = Take the mex of what one move reaches.
practice-raise = Win by raising a value
practice-raise-about = In a sum, a winning move may go up.
practice-period = Period
practice-period-about = See where the values begin to repeat.
practice-split = Split Nim
practice-split-about = One move leaves two piles: XOR them.
practice-euclid = Euclid’s game
practice-euclid-about = Know when to stop one step short.
practice-next-review = { $days ->
    [one] Nothing is due. The next review is tomorrow.
   *[other] Nothing is due. The next review is in { $days } days.
  }
practice-review = Review
practice-nothing-met = Mixed practice asks only what you have met, and you have met nothing yet. Begin the first lesson, or choose a skill.
practice-not-met = Not met yet
practice-due = Due for review
practice-take-away = Take-away
practice-take-away-about = Take 1 to k stones from one pile.
practice-misere = Misère Nim
practice-misere-about = Leave the last stone to the other player.
practice-wythoff = Wythoff’s game
practice-wythoff-about = Move the queen to a P square.
practice-kayles = Kayles
practice-kayles-about = Knock down one pin or two.
