page-contents = Contents
page-search = Search lessons
page-clear-search = Clear
page-results = { $count ->
    [0] Nothing found
    [one] 1 result
    [50] The first 50 results
   *[other] { $count } results
  }
page-entry = { $lesson }, { $state }
page-progress = { $solved } of { $of } exercises solved
page-complete = all exercises solved
page-has-faults = has faults
page-glossary = Glossary
page-glossary-lead = The terms of the course, in the order in which it meets them.
page-no-lessons = No lessons yet
page-no-lessons-lead = Save a lesson as en/01-name.md or zh/01-name.md in the folder, and it will appear here.
page-number = Lesson { $number }
page-number-and-minutes = Lesson { $number } · { $minutes ->
    [one] 1 minute
   *[other] { $minutes } minutes
  }
page-previous = Previous lesson
page-next = Next lesson
page-scroll-up = Scroll up a page
page-scroll-down = Scroll down a page
page-line-up = Scroll up
page-line-down = Scroll down
page-top = Go to the top
page-bottom = Go to the end
page-landing = The text goes on from here
page-fault = **Line { $line }.** { $fault }
page-fault-elsewhere = **{ $file }, line { $line }.** { $fault }
page-in-this-lesson = In this lesson
page-lesson-link = Lesson { $number }: { $title }
page-figure = Try it
page-reset = Reset
page-open-in-playground = Open in playground
page-open-in-tracer = Open in tracer
page-hint = Hint
page-another-hint = Another hint
page-hint-number = Hint { $number }
page-show-solution = Show solution
page-solution = Solution
page-solved = ✓ Solved
page-all-lessons = All lessons
page-continue = Continue
page-opening = Opening
page-part-done = done
page-part-of = Lesson { $number } · part { $part } of { $parts }
page-skip = Skip this step
page-show-whole = Show the whole lesson
page-step-by-step = Go step by step
page-wait-answer = Answer, and the lesson goes on.
page-wait-game = Play one game to its end, and the lesson goes on.
page-wait-win = Win the game, and the lesson goes on.
page-wait-move = Make your move, and the lesson goes on.
page-wait-steps = Go to the last step, and the lesson goes on.
page-wait-search = Find what is asked for, and the lesson goes on.
page-wait-every-move = Try every move, and the lesson goes on.
page-lesson-done = Lesson { $number } is done
page-lesson-end = The end of lesson { $number }
page-go-to-unsolved = Go there
page-judge = For programmers, on an online judge:
page-next-named = Next: { $title }
page-to-map = Back to the course map
page-to-review = To review
page-review-none = What you learn comes back here after a few days.
page-unsolved = { $count ->
    [one] 1 exercise is still open.
   *[other] { $count } exercises are still open.
  }
page-review-count = { $count ->
    [one] 1 question
   *[other] { $count } questions
  }
page-challenges = Challenges
page-challenge-of = Challenge { $number } of { $count } · { $solved } solved
page-challenges-solved = Challenges: { $solved } of { $count }
page-challenges-done = You have met them all.
page-next-challenge = Next challenge
page-seen = Seen before
plain-lead = Nim and Sprague–Grundy theory, from the first game to the proofs. These pages have the text of each lesson. The app has its live figures too.
plain-open = Open in the app
plain-try = Try it in the app
plain-stop = Try it before you read on.
page-show-whole-short = Show all
page-step-by-step-short = In steps
plain-choose = Choose this one
