// Clear a bit that is set, and perhaps flip the lowest.
fn moves(n) {
    if n == 0 { return 0; }
    for i in 0..8 {
        if n[i] {
            to(n - (1 << i));
            if i > 0 { to((n - (1 << i)) ^ 1); }
        }
    }
}
