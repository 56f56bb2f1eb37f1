graphs-label = Label the graph
graphs-fill-values = Fill in the values
graphs-find-set = Find the set
graphs-ask-labels = Label every position P or N, working back from the end.
graphs-misere = **This is misère play.**
graphs-ask-values = Give every position its Grundy value, working back from the end.
graphs-ask-set = Choose positions to put them in the set or take them out. Members are square.
graphs-arrow-key = Each arrow is a move.
graphs-node-is = `{ $node }` is
graphs-no-node = The graph has no node “{ $name }”. Its nodes are { $nodes }.

graphs-p-end = `{ $node }` has no move, so the player to move has lost: it is P.
graphs-n-end = `{ $node }` has no move, and in misère play that wins: it is N.
graphs-n = `{ $node }` has a move to `{ $target }`, which is P. One such move is enough, so `{ $node }` is N.
graphs-p = { $count ->
    [1] The only move from `{ $node }` leads to { $targets }, which is N. So `{ $node }` is P.
   *[other] The moves from `{ $node }` lead to { $targets }, and every one of them is N. So `{ $node }` is P.
}
graphs-value-end = `{ $node }` has no move. The mex of the empty set is 0, so `sg({ $node }) = 0`.
graphs-value = From `{ $node }` one move reaches { $targets }, with the values `{ $set }`. The least number missing is { $value }, so `sg({ $node }) = { $value }`.
graphs-all-labelled = That was the last one.
graphs-remaining = What was left to do: { $labels }.
graphs-hint-end = No arrow leaves `{ $node }`.

graphs-all = Label all
graphs-begin = Nothing is known yet. Begin where the game ends, at a position with no move.
graphs-choose-node = Choose a position to see why it has its label.

graphs-part-ends = **1.** Every end is in the set.
graphs-part-no-end = **1.** The set holds no end, since in misère play an end is won.
graphs-part-inside = **2.** No move stays inside the set.
graphs-part-outside = **3.** Every other position has a move into the set.
graphs-end-outside = **Part 1 fails.** `{ $node }` is an end, and it is not in the set.
graphs-end-inside = **Part 1 fails.** `{ $node }` is an end, and it is in the set.
graphs-move-inside = **Part 2 fails.** The move from `{ $node }` to `{ $target }` stays inside the set.
graphs-no-way-in = **Part 3 fails.** `{ $node }` is outside, and moves only to { $targets }: never into the set.
graphs-passes = **All three parts hold,** so this set is exactly the P positions.
graphs-member = Node { $node }, in the set
graphs-not-member = Node { $node }, not in the set
graphs-hint-set = Mend the failure that is nearest the end first: what you decide there never has to change again.
graphs-set-is = The only set that passes is { $nodes }.
graphs-nudge-end = No arrow leaves `{ $node }`. What becomes of the player who must move there?
graphs-nudge-move = Look at the move to `{ $target }`. How does your opponent fare there?
graphs-nudge-moves = Follow each arrow from `{ $node }`. Which of them leaves your opponent lost?
