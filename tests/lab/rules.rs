//! What a script may do, and the error for each thing that it may not.

use std::time::Duration;

use nimlab::games::Sources;
use nimlab::theory::{Budget, Outcome, Position, Work};
use nimlab::{Error, ErrorKind};

pub fn read(script: &str, position: &str, work: &Work) -> Result<Position, Error> {
    Position::read(position, &Sources { draft: Some(Ok(script.into())), ..Sources::default() }, work)
}

pub fn moves(script: &str, part: &str) -> Vec<String> {
    let work = Work::default();
    let position = read(script, &format!("rule:@draft {part}"), &work).unwrap();
    let after = position.moves(100, &work).unwrap().into_iter().map(|chosen| position.after(&chosen));
    after.map(|next| next.to_string().replace("rule:@draft", "").trim().to_owned()).collect()
}

pub fn failure(script: &str, part: &str, seconds: u32) -> Error {
    let work = Work::new(Budget { seconds });
    read(script, &format!("rule:@draft {part}"), &work)
        .and_then(|position| position.solve(&work))
        .unwrap_err()
}

/// `body` is the second line of the script.
#[track_caller]
pub fn assert_fails(body: &str, part: &str, expected: &[&str]) {
    let message = failure(&format!("fn moves(n) {{\n{body}\n}}"), part, 60).to_string();
    assert!(expected.iter().all(|words| message.contains(words)), "{body:.80}: {message}");
}

#[test]
fn positions_keep_their_shape() {
    let script = "fn moves(p) { to(p); to(); to([]); to(-4, [5], [1, 2], 7, 8); }";
    assert_eq!(moves(script, "[5]"), ["[5]", "", "[]", "-4 [5] [1,2] 7 8"]);
    assert_eq!(moves(script, "5")[0], "5");
}

#[test]
fn a_script_may_use_constants_helpers_closures_and_print() {
    let script = "const TAKES = [1, 4, 9];
        fn depth(n) { if n == 0 { 0 } else { 1 + depth(n - 1) } }
        fn moves(n) {
            print(`at ${n}`); debug(n);
            let sum = 0;
            for take in TAKES.filter(|take| take <= n) { to(n - take); }
            [1, 2].map(|take| sum += take + TAKES[1]);
            to(sum, depth(45), gcd(-12, 18), isqrt(99), ilog2(9), count_ones(7), trailing_zeros(8));
        }";
    assert_eq!(moves(script, "5"), ["4", "1", "11 45 6 9 3 3 3"]);
}

#[test]
fn a_rule_plays_in_sums_and_in_misere() {
    let outcome = |text: &str| text.parse::<Position>().unwrap().solve(&Work::default()).unwrap().outcome;
    assert_eq!(outcome("rule:@lasker 3 + nim 4"), Outcome::P);
    for pile in 0..20 {
        let built_in = outcome(&format!("misere subtract:2,4,7 {pile} 5"));
        assert_eq!(outcome(&format!("misere rule:@starter {pile} 5")), built_in);
    }
}

#[test]
fn a_changed_draft_is_another_game() {
    let draft = |script| read(script, "rule:@draft 3", &Work::default()).unwrap();
    assert_eq!(draft("fn moves(n) {}"), draft("fn moves(n) {}"));
    assert_ne!(draft("fn moves(n) {}"), draft("fn moves(n) { to(); }"));
}

#[test]
fn a_failure_names_its_line_and_its_position() {
    let cases = [
        ("moves(n);", "recursion is too deep"),
        ("let a = []; loop { a.push(1); }", "past the limit of 2,000 items"),
        ("let a = []; a.pad(999, 0); let b = a; for i in 0..999 { b[i] = a; }", "2,000 items"),
        ("let a = [[], [], []]; for i in 0..3 { a[i].pad(1500, 0); }", "2,000 items"),
        ("let s = \"a\"; loop { s += s; }", "past the limit"),
        ("to(n * 9000000000000000000);", "overflows"),
        ("to(n * 1000000000000000000);", "past the limit of 10^18"),
        ("to(n % 0);", "divides by zero"),
        ("to(n / 0);", "divides by zero"),
        ("to(\"a\");", "got a string"),
        ("to([true]);", "holds a boolean"),
        ("to(());", "got nothing"),
        ("if n { to(); }", "needs a boolean, and got an integer"),
        ("to([1][n]);", "no item at index 7"),
        ("to(m);", "no variable m"),
        ("if n ^ 1 == 0 { to(); }", "Add brackets"),
        ("sleep(100);", "sleep is not available"),
        ("open_file(\"a\");", "no function open_file"),
    ];
    for (body, cause) in cases {
        assert_fails(body, "7", &["Line 2: ", cause, "position 7"]);
    }
    assert_fails("try { to(true); } catch { }", "7", &["got a boolean"]);
}

#[test]
fn a_syntax_error_names_its_line() {
    let cases = [
        ("import \"a\" as a;", "import is not available"),
        ("eval(\"1\");", "eval is not available"),
        ("this[0] = 1;", "this is not available"),
        ("let m = #{};", "#{ is not available"),
        ("to(1) to(2);", "“;” is missing before “to(2);”"),
        ("to（1）;", "plain ASCII"),
    ];
    for (body, cause) in cases {
        assert_fails(body, "7", &["Line 2: ", cause]);
    }
    assert!(failure("fn mvoes(n) {}", "1", 8).to_string().contains("fn moves(n)"));
    let helpers: String = (0..1001).map(|index| format!("fn f{index}() {{}}\n")).collect();
    assert!(failure(&helpers, "1", 60).to_string().contains("limit of 1,000 functions"));
    assert_fails("[n - 1]", "7", &["call to"]);
}

#[test]
fn an_endless_loop_is_stopped() {
    assert_fails("loop { }", "7", &["Line 2: ", "endless loop", "position 7"]);
}

#[test]
fn a_game_that_does_not_end_is_reported() {
    assert_fails("to((n + 1) % 3);", "0", &["0 → 1 → 2 → 0"]);
    assert_fails("to(n + [1, 1, 1, 1, 1, 1, 1, 1]);", "[]", &["Line 2: ", "2,000 items", "never ends"]);
    let error = failure("fn moves(n) { to(n + 1); }", "0", 1);
    assert_eq!(error.kind(), ErrorKind::Budget);
    assert!(error.to_string().contains("Play from 0 had reached"), "{error}");
}

#[test]
fn nothing_overflows_the_stack() {
    let nest = "let a = []; for i in 0..1990 { a = [take(a)]; }";
    let deep = format!("to({}moves(n){});", "1 + (".repeat(20), ")".repeat(20));
    assert_fails(&deep, "1", &["too deep"]);
    assert_fails(&format!("{nest} throw a;"), "1", &["threw"]);
    assert_fails(&format!("{nest} let b = a; to(a == b);"), "1", &["Line 2: "]);
    assert_fails(&format!("{nest} print(a);"), "1", &["Line 2: "]);
    assert_fails(&format!("if n > 40 {{ {nest} let b = a; throw 1; }} moves(n + 1);"), "1", &["threw"]);
    assert_fails("let f = || 1; loop { let g = f; f = || g; }", "1", &["Closures"]);
    assert_fails("let f = || 1; loop { const G = f; f = || G; }", "1", &["Closures"]);
    assert_fails("let f = Fn(\"moves\"); loop { f = f.curry(f); }", "1", &["curry"]);
    for piece in
        ["(", "[", "{", "-", "!", "1 + ", "n.abs().", "n[0]", "if n { } else ", "|| ", "`${", "n ** "]
    {
        assert_fails(&piece.repeat(20_000), "1", &["Line "]);
    }
}

#[test]
fn a_frame_interrupts_a_script_even_inside_a_sort() {
    for body in ["loop { }", "let a = [3, 1, 2]; loop { a.sort(|x, y| { loop { } }); }"] {
        let position = read(&format!("fn moves(n) {{ {body} }}"), "rule:@draft 1", &Work::default()).unwrap();
        let error = position.solve(&Work::default().within(Duration::from_millis(2))).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Interrupted);
    }
}

#[test]
fn moves_that_leave_the_same_position_are_listed_once() {
    for (text, lines) in [("rule:@draft 1 1 1", 1), ("misere rule:@draft 1 1", 1), ("rule:@draft 1 2 1", 3)] {
        let position = read("fn moves(n) { to(); }", text, &Work::default()).unwrap();
        let (left, is_cut) = position.after_winning_moves(&position.solve(&Work::default()).unwrap());
        assert_eq!((left.len(), is_cut), (lines, false), "{text}");
    }
}
