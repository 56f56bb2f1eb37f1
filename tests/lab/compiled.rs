//! The compiler and its search, against Rhai and the machine.

use nimlab::ErrorKind;
use nimlab::games::rule::{Rule, gallery};
use nimlab::theory::{Game, Part, Remainder, Result, Rules, Work};

use super::random_script::{Writer, plain_closures};

fn both(script: &str) -> Option<[Rule; 2]> {
    let rule = || Rule::new("rule:", script, &Work::default()).ok();
    Some([rule()?, rule()?.interpreted()])
}

fn list(numbers: &[i64]) -> Part {
    Part::List(numbers.into())
}

fn moves(rule: &Rule, part: &Part) -> Result<Vec<Remainder>> {
    Ok(rule.moves(part, &Work::default().untimed())?.collect())
}

/// Asserts that both ways of running a script agree, and shows the least of it on which they do not.
fn agree<T: PartialEq + std::fmt::Debug>(script: &str, run: impl Fn(&Rule) -> T) {
    let differ = |script: &str| {
        both(script).map(|rules| rules.each_ref().map(&run)).filter(|[ours, reference]| ours != reference)
    };
    let Some(mut answers) = differ(script) else { return };
    let mut pieces: Vec<&str> = script.split_inclusive([';', '{', '}']).collect();
    for length in (1..60).rev().chain((1..12).rev()) {
        for start in (0..pieces.len()).rev() {
            let rest = [&pieces[..start.min(pieces.len())], pieces.get(start + length..).unwrap_or_default()]
                .concat();
            if let Some(found) = differ(&rest.concat()) {
                (pieces, answers) = (rest, found);
            }
        }
    }
    panic!("{}\n{answers:?}", pieces.concat());
}

/// More seeds are tried when `NIMLAB_SEEDS` gives their number.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("NIMLAB_SEEDS").map_or(400, |count| count.parse().unwrap())
}

#[test]
fn random_scripts_give_the_same_moves_and_the_same_errors() {
    let (mut compiled, mut failed) = (0, 0);
    for seed in seeds() {
        let script = Writer::script(seed, false);
        let Some([ours, _]) = both(&script) else { continue };
        let parts = if seed % 2 == 0 {
            [0, 3, 6].map(Part::Number)
        } else {
            [list(&[]), list(&[2, 5]), list(&[3, 0, 1, 3])]
        };
        agree(&script, |rule| parts.each_ref().map(|part| moves(rule, part)));
        let listed = moves(&ours, &parts[2]);
        compiled += u64::from(
            ours.uncompiled_line(&parts[2]).is_none() && listed.as_ref().is_ok_and(|moves| !moves.is_empty()),
        );
        failed += u64::from(listed.is_err());
    }
    assert!(compiled.min(failed) > seeds().end / 8, "{compiled} compiled, {failed} failed");
}

#[test]
fn random_scripts_give_the_same_values_errors_and_warnings() {
    let mut valued = 0;
    for seed in seeds() {
        let (script, parts) = (Writer::script(seed, true), [5, 2, 8].map(Part::Number));
        let Some([ours, _]) = both(&script) else { continue };
        agree(&script, |rule| {
            (
                parts.each_ref().map(|part| rule.value(part, &Work::default())),
                rule.warnings(),
                rule.faulty_line(),
            )
        });
        valued += u64::from(
            ours.uncompiled_line(&parts[0]).is_none()
                && ours.value(&parts[0], &Work::default()).is_ok_and(|value| value > 0),
        );
    }
    assert!(valued > seeds().end / 8, "{valued}");
}

#[test]
fn closures_that_run_on_several_items_at_once_agree_at_every_length_and_size() {
    let parts = [
        list(&[1]),
        list(&[2, 0, 5, 2, -1, 3, 1, 7]),
        list(&Vec::from_iter((0..19).map(|index| index * 5 % 7))),
        list(&[32767, -32767, 2, 32767]),
        list(&[3, 1, 4, 1, 5, 9, 2, 6, 1 << 32, 2]),
        list(&[(1 << 31) - 1, 1, -(1 << 31)]),
    ];
    let mut at_once = 0;
    for script in seeds().take_while(|seed| 4 * seed < seeds().end).map(plain_closures) {
        agree(&script, |rule| parts.each_ref().map(|part| moves(rule, part).unwrap()));
        let [ours, _] = both(&script).unwrap();
        assert_eq!(ours.uncompiled_line(&parts[0]), None, "{script}");
        at_once += format!("{ours:?}").matches("AtOnce").count() as u64;
    }
    assert!(at_once > seeds().end, "{at_once} loops of six in each script");
}

#[test]
fn a_column_that_doubles_at_every_step_does_not_overflow() {
    for doublings in 10..20 {
        let script = format!("fn moves(p) {{ to(p.map(|x| {{ {} x }})); }}", "x += x; ".repeat(doublings));
        let [ours, _] = both(&script).unwrap();
        for item in [32767, -32767, 32768, 1 << 18] {
            assert_eq!(moves(&ours, &list(&[item])).unwrap()[0][..], [list(&[item << doublings])]);
        }
    }
}

#[test]
fn an_item_that_is_changed_in_place_gets_the_same_value_or_error() {
    let parts = [list(&[4, 9, 2]), list(&[5]), list(&[]), list(&[-1, -7, 3])];
    for change in [
        "q[i] += k",
        "q[i] -= k",
        "q[i] = min(q[i], k)",
        "q[i] = max(q[i], k)",
        "q[i] = k - q[i]",
        "q[i] = q[0] - k",
        "q[i] = p[i] - k",
        "q[i] = q[i] + q[i]",
        "q[i] = { let a = q[i]; a + a }",
        "q[i] = { k = q[i]; k - 1 }",
        "q[i] = (if k > 3 { k } else { q[i] }) - 1",
        "q[i] = if k > 3 { k } else { q[i] - 1 }",
        "q[q[0] - 4] -= k",
        "q[i] += 9223372036854775807",
        "q[i] -= 9223372036854775807",
    ] {
        let script =
            format!("fn moves(p) {{ let q = p; for i in -1..3 {{ let k = i + 3; {change}; to(q, [k]); }} }}");
        assert_eq!(both(&script).unwrap()[0].uncompiled_line(&parts[0]), None, "{change}");
        agree(&script, |rule| parts.each_ref().map(|part| moves(rule, part)));
    }
}

#[test]
fn every_script_that_we_ship_is_compiled_and_agrees() {
    let work = Work::default().untimed();
    for example in &gallery::GALLERY {
        let [ours, reference] = both(example.script).unwrap();
        let position: nimlab::theory::Position =
            format!("rule:@{} {}", example.name, example.parts).parse().unwrap();
        for (.., root) in position.parts() {
            assert_eq!(ours.uncompiled_line(root), None, "{}", example.name);
            assert_eq!(ours.value(root, &work), reference.value(root, &work), "{}", example.name);
            for part in moves(&reference, root).unwrap().iter().flatten().chain([root]) {
                assert_eq!(moves(&ours, part), moves(&reference, part), "{} {part:?}", example.name);
            }
        }
    }
}

#[test]
fn positions_of_every_size_and_shape_are_remembered() {
    let work = Work::default().untimed();
    for (script, root) in [
        (
            "fn moves(n) { if n > 0 { to(n / 2); to(n / 3); if n < 70000 { to(n - 61); } } }",
            Part::pile(10_u64.pow(18)),
        ),
        ("fn moves(n) { if n > -40 { to(n - 3); to(n - 4); } }", Part::pile(40)),
        (
            "fn moves(p) { if p[0] > 0 { to([p[0] / 2, p[1] + 1]); to([p[0] / 3, p[1]]); } }",
            list(&[1 << 40, -5]),
        ),
        (
            "fn moves(p) { if p[0] > 9 { to([p[0] - 7, p[1] ^ 300]); to([p[0] - 9, p[1] ^ 5], [p[0] / 2, 1]); } }",
            list(&[900, 2]),
        ),
        (
            "fn moves(p) { for i in 0..min(p.len(), 2) { let q = p; q.remove(i); to(q); } }",
            list(&Vec::from_iter(0..140)),
        ),
        // Every length that has its own table, with numbers on both sides of what its keys hold.
        (
            "fn moves(p) { if p.len() > 0 { to(p.extract(1)); if p[-1] > 0 { to(p.map(|x| x / 3)); let last = p[-1]; to(p.filter(|x| x < last)); } } }",
            list(&[1, 0, 255, 3, 256, 2, 511, 512, 9, 5000]),
        ),
        ("fn moves(p) { for i in 1..p.len() { to(p.extract(0, i), p.extract(i + 1)); } }", list(&[0; 130])),
        (
            "fn moves(p) { if type_of(p) == \"array\" { to(p[0]); to(p[1], p[0]); } else if p > 0 { to([p - 1, p / 2]); to(); } }",
            Part::pile(30),
        ),
    ] {
        let [ours, reference] = both(script).unwrap();
        assert_eq!(ours.uncompiled_line(&root), None, "{script}");
        assert_eq!(ours.value(&root, &work).unwrap(), reference.value(&root, &work).unwrap(), "{script}");
        assert_eq!(ours.warnings(), reference.warnings(), "{script}");
        for part in moves(&reference, &root).unwrap().iter().flatten() {
            assert_eq!(ours.value(part, &work), reference.value(part, &work), "{script}");
        }
    }
}

#[test]
fn a_fault_in_an_open_call_comes_before_what_lies_below_it() {
    for script in [
        "fn moves(n) {\n to(n + 1);\n let x = 1 / (n - 9);\n}",
        "fn moves(n) {\n if n > 0 { to(n - 1); }\n if n == 3 { throw 3; }\n if n == 8 { throw 8; }\n}",
        "fn moves(n) {\n to((n + 1) % 12);\n if n == 11 { throw 11; }\n}",
        "fn moves(n) { to((n + 1) % 12); }",
        "fn moves(n) { to(n * 1000); }",
        "fn moves(n) { let p = [];\n loop { p.push(n); } }",
    ] {
        let [ours, reference] =
            both(script).unwrap().map(|rule| rule.value(&Part::pile(9), &Work::default()).unwrap_err());
        assert_eq!(ours, reference, "{script}");
    }
}

#[test]
fn what_is_not_compiled_has_its_line_and_still_runs() {
    let [ours, _] = both("fn half(n) {\n if n < 2 { 0 } else { 1 + half(n - 2) }\n}\nfn moves(n) {\n for k in 1..=half(n) { to(n - k); }\n}").unwrap();
    assert_eq!(
        (ours.uncompiled_line(&Part::pile(1)), ours.value(&Part::pile(12), &Work::default())),
        (Some(2), Ok(6))
    );
}

#[test]
fn an_interrupted_search_goes_on_from_where_it_was() {
    let [ours, _] = both(gallery::find("squares").unwrap().script).unwrap();
    let slice = || ours.value(&Part::pile(3000), &Work::default().within(std::time::Duration::ZERO));
    assert_eq!(slice().unwrap_err().kind(), ErrorKind::Interrupted);
    let value = (0..10_000).find_map(|_| slice().ok());
    let [fresh, _] = both(ours.text()).unwrap();
    assert_eq!(value, fresh.sequence(3000, &Work::default()).unwrap().last().map(|&value| value.into()));
}
