// Eat a square, and all that is below it and
// to its right, but never the top left one.
// A position lists the rows, longest first.
fn moves(rows) {
    for row in 0..rows.len() {
        for keep in 0..rows[row] {
            if row + keep == 0 { continue; }
            let next = rows;
            for r in row..rows.len() {
                next[r] = min(next[r], keep);
            }
            to(next);
        }
    }
}
const BOARD = "chocolate";
