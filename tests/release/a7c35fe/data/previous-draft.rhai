// 取 1 或 3 颗
fn moves(n) {
    for take in [1, 3] {
        if take <= n { to(n - take) }
    }
}
