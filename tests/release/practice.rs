//! Progress stores a missed question as its skill, level and seed, so those must always give the same question.

use nimlab::practice::{Drill, Skill};
use nimlab::theory::Work;

use super::stored;

fn question(drill: &Drill) -> String {
    match drill {
        Drill::Label(label) => format!("label {}, values {}", label.chart.position, label.chart.values),
        Drill::Move(find) => {
            let wanted = find.wanted;
            let flags = [wanted.all, wanted.none, wanted.raises, wanted.show_values].map(u8::from);
            format!("move in {} {flags:?}", find.asked.position())
        }
        Drill::Number(number) => {
            let asked = number.questions.iter().map(|asked| format!("{} {}", asked.lead(), asked.answer()));
            format!(
                "{} {}",
                drill.widget().position().unwrap_or_default(),
                asked.collect::<Vec<_>>().join("; ")
            )
        }
    }
}

#[test]
fn a_stored_question_stays_the_same_question() {
    let questions = stored("questions.txt");
    assert_eq!(questions.lines().count(), 200);
    for line in questions.lines() {
        let (stored, released) = line.split_once(": ").unwrap();
        let [skill, level, seed] = stored.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let skill = Skill::find(skill).unwrap();
        let drill = skill.drill(level.parse().unwrap(), seed.parse().unwrap(), &Work::default()).unwrap();
        assert_eq!(question(&drill).trim(), released, "{stored}");
    }
}
