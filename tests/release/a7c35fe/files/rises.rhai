// Two counters rise to 4, and equal ones may end the game.
fn moves(p) {
    if p[0] < 4 { to([p[0] + 1, p[1]]); }
    if p[1] < 4 { to([p[0], p[1] + 1]); }
    if p[0] > 1 && p[0] == p[1] { to(0); }
}
