const TAKES = [1, 3, 4];
fn fits(take, n) { take <= n }
fn offer(n) { if n >= 0 { to(n); } }
fn moves(n) {
    for take in TAKES.filter(|take| fits(take, n)) { offer(n - take); }
    switch n { 9 => to(4, 4), 13 => to([]), 10..=12 => to(), _ => () }
}
