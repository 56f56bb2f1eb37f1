// Take stones from one pile or from two.
// A position lists the piles.
fn moves(piles) {
    for i in 0..piles.len() {
        for left in 0..piles[i] {
            let one = piles;
            one[i] = left;
            to(one);
            for j in 0..i {
                for rest in 0..piles[j] {
                    let two = one;
                    two[j] = rest;
                    to(two);
                }
            }
        }
    }
}
const BOARD = "piles";
