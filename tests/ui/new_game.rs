//! A game that is written here, outside `src`, works everywhere. It is also the least that a new game needs.

use std::process::Command;
use std::sync::Arc;

use fastrand::Rng;
use nimlab::games::{Build, Entry, random_piles, registry};
use nimlab::learner::Destination;
use nimlab::text::Message;
use nimlab::theory::machine::{Memo, evaluate};
use nimlab::theory::{Cache, Game, Moves, Nimber, Part, Result, Rules, Shape, Work};

use super::harness::Window;
use super::lessons::open_lesson;
use crate::lesson::faults_of;
use crate::theory::winning_lines;

static ENTRY: Entry = Entry::new(
    "thirds",
    || Message::verbatim("Thirds"),
    "thirds 6",
    Build::Plain(|| Arc::new(Thirds::default())),
);

#[derive(Debug, Default)]
struct Thirds(Cache<Memo>);

impl Rules for Thirds {
    fn shape(&self) -> Shape {
        Shape::Piles
    }

    fn name(&self) -> &str {
        ENTRY.keyword
    }

    fn moves(&self, part: &Part, _: &Work) -> Result<Moves> {
        let size = part.size();
        Ok(Moves::lazy((1..=size / 3).map(move |take| Part::pile(size - take).alone())))
    }

    fn value(&self, part: &Part, work: &Work) -> Result<Nimber> {
        evaluate(self, part, &mut *self.0.lock(work, Memo::default)?, &mut (), work)
    }
}

impl Game for Thirds {
    fn rules(&self) -> Message {
        Message::verbatim("Take at most a third of a pile.")
    }

    fn random_parts(&self, count: usize, _: &[Part], rng: &mut Rng) -> Vec<Part> {
        random_piles(count, 3..=12, rng)
    }
}

#[test]
#[ignore = "the other test runs this in a process of its own, since the registry is shared"]
fn with_thirds_registered() {
    registry::register(&ENTRY);
    // The values of 0 to 7 are 0 0 0 1 0 1 2 0.
    assert_eq!(winning_lines("thirds 6 + nim 1"), ["thirds 5 + nim 1"]);
    assert_eq!(winning_lines("misere thirds 6"), ["misere thirds 5"]);

    let mut window = Window::open(Destination::Playground("nim 1".to_owned()));
    window.click("Game").click("Thirds").expect("at most a third").expect("The player to move wins");
    window.click("Increase Pile 1").expect("The player to move loses");
    assert_eq!(window.value("Position"), "thirds 7");
    window.click("Decrease Pile 1").click("Play").click("Pile 1: Move to 4").wait(1.0);
    window.click("Pile 1: Move to 2").expect("You win");

    window.go(Destination::Tracer("thirds 6".to_owned())).click("End").expect("sg(6) = 2");

    let lesson = "```widget find-move\nid = \"cut\"\nposition = \"thirds 6\"\n```\n";
    assert_eq!(faults_of(lesson), [""; 0]);
    open_lesson(lesson).click("Pile 1: Move to 4").expect("Solved");
}

#[test]
fn a_new_game_is_solved_edited_played_traced_and_taught() {
    let arguments = ["ui::new_game::with_thirds_registered", "--exact", "--ignored"];
    let run = Command::new(std::env::current_exe().unwrap()).args(arguments).output().unwrap();
    let printed = String::from_utf8_lossy(&run.stdout);
    assert!(printed.contains("1 passed"), "{printed}");
}
