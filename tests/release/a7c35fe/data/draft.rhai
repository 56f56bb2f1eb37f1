// Take 1, 2 or 6.
fn moves(n) {
    for take in [1, 2, 6] {
        if take <= n { to(n - take) }
    }
}
