//! The `board` and `play` widgets of lessons.

use super::{LOSES, WINS};
use crate::lesson::faults_of;
use crate::ui::lessons::open_lesson;

#[test]
fn a_board_shows_only_the_answers_that_were_chosen() {
    let mut window = open_lesson(
        "```widget board\nposition = 'nim 1 2 2'\nshow = ['verdict', 'xor']\nmisere_switch = true\n```",
    );
    window.expect(WINS).expect("1 ⊕ 2 ⊕ 2 = 1").expect_no("Winning moves").expect_no("has the value");
    window.click("Increase Pile 3").expect(LOSES).click("Misère").expect("same winner as ordinary Nim");
    window.click("Reset").expect(WINS);
}

#[test]
fn a_game_hides_its_answers_until_asked_and_can_be_won() {
    let mut window = open_lesson("```widget play\nposition = 'subtract:1-3 5'\nreveal = true\n```");
    window.expect_no(WINS).click("Show answers").expect(WINS).click("5 → 4");
    let left = (1..4).find(|left| window.shows(&format!("leaving {left}"))).unwrap();
    window.click(&format!("Pile 1: Take {left}")).expect("You win");
    window.click("Computer starts").expect("The computer took 1, leaving 4");
}

#[test]
fn the_checker_refuses_a_game_that_is_over() {
    assert!(
        faults_of("```widget play\nposition = 'nim 0'\n```")
            .iter()
            .any(|fault| fault.contains("nothing to play"))
    );
}
