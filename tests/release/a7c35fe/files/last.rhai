// Take from the last pile that is left.
fn moves(p) {
    if p == [] { return; }
    let rest = p;
    rest.pop();
    for left in 1..p[-1] { to(rest + [left]); }
    to(rest);
}
