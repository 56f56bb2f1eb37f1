// A pile may be cleared, or turned into a pair that loses a stone from both.
fn moves(p) {
    if p == [] || p == 0 { return; }
    if type_of(p) == "array" {
        if p[0] > 0 && p[1] > 0 { to([p[0] - 1, p[1] - 1]); }
    } else {
        to([]);
        for left in 1..p { to([left, p - left]); }
    }
}
