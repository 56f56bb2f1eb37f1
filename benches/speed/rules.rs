//! A rule's value, against the same game in CPython and in C++. Each side times only its own search.

use std::process::Command;
use std::time::Instant;

use nimlab::games::rule::{Rule, gallery};
use nimlab::theory::{Budget, Part, Rules, Work};

use crate::solver::compile;

/// The shortest runs take 20 ms, and a stall of a shared machine can cover several of them.
const ROUNDS: usize = 7;

const SHEET: &str = "fn moves(p) {
    for a in 2..p[0] - 1 { to([a, p[1]], [p[0] - a, p[1]]); }
    for b in 2..p[1] - 1 { to([p[0], b], [p[0], p[1] - b]); }
}";
const PILES: &str = "fn moves(p) {
    for i in 0..p.len() {
        for take in 1..=p[i] { let q = p; q[i] -= take; to(q); }
    }
}";
const SORTED: &str = "fn moves(p) {
    for i in 0..p.len() {
        for left in 0..p[i] { let q = p; q[i] = left; q.sort(); to(q); }
    }
}";
const DIGITS: &str = "fn digit_sum(n) {
    let sum = 0;
    while n > 0 { sum += n % 10; n /= 10; }
    sum
}
fn moves(n) {
    for take in 1..=n { if digit_sum(take) % 3 == 1 { to(n - take); } }
}";
const EVERY: &str = "fn moves(p) {
    for take in 1..=p.reduce(|most, x| max(most, x), 0) {
        to(p.map(|x| if x >= take { x - take } else { x }));
        to(p.filter(|x| x != take).map(|x| min(x, take - 1)));
    }
}";

pub fn run() {
    let shipped = |name| gallery::find(name).expect("a rule of the gallery").script;
    let cases: [(&str, &str, &[i64]); 12] = [
        ("starter", shipped("starter"), &[2_000_000]),
        ("squares", shipped("squares"), &[50_000]),
        ("divisor", shipped("divisor"), &[6000]),
        ("lasker", shipped("lasker"), &[5000]),
        ("turtles", shipped("turtles"), &[400]),
        ("digits", DIGITS, &[2500]),
        ("sheet", SHEET, &[200, 200]),
        ("fibonacci", shipped("fibonacci"), &[500, 499]),
        ("piles", PILES, &[30, 30, 30]),
        ("sorted", SORTED, &[14, 14, 14, 14, 14, 14]),
        ("chomp", shipped("chomp"), &[10, 10, 10, 10, 10, 10, 10, 10]),
        ("every", EVERY, &[23, 19, 13, 11, 7, 5]),
    ];
    let (cpp, mut product) = (compile("rules"), 1.0);
    println!(
        "{:<12}{:>10}{:>10}{:>10}{:>12}{:>10}",
        "rule", "ours, s", "CPython", "C++", "CPython/ours", "C++/ours"
    );
    for (name, script, numbers) in cases {
        let root = if let [pile] = *numbers { Part::Number(pile) } else { Part::List(numbers.into()) };
        let mut python = Command::new("python3");
        python.arg("benches/speed/peers/rules.py");
        let mut peers = [python, Command::new(&cpp)];
        peers.iter_mut().for_each(|peer| _ = peer.arg(name).args(numbers.iter().map(i64::to_string)));
        let mut best = [f64::MAX; 3];
        for _ in 0..ROUNDS {
            let runs = [ours(script, &root), theirs(&mut peers[0]), theirs(&mut peers[1])];
            assert!(runs.iter().all(|run| run.0 == runs[0].0), "the values of {name} differ: {runs:?}");
            best.iter_mut().zip(runs).for_each(|(best, (_, seconds))| *best = best.min(seconds));
        }
        let [ours, python, cpp] = best;
        product *= python / ours;
        println!(
            "{name:<12}{ours:>10.3}{python:>10.3}{cpp:>10.3}{:>12.1}{:>10.2}",
            python / ours,
            cpp / ours
        );
    }
    println!("geometric mean against CPython: {:.1}", product.powf(1.0 / cases.len() as f64));
    let compile = |(_, script, _): &(&str, &str, &[i64])| {
        let start = Instant::now();
        Rule::new("rule:bench", script, &Work::default()).expect("the script compiles");
        start.elapsed()
    };
    println!("the slowest to read and compile: {:.1?}", cases.iter().map(compile).max().unwrap_or_default());
}

fn ours(script: &str, root: &Part) -> (u64, f64) {
    let (start, work) = (Instant::now(), Work::new(Budget { seconds: 600 }));
    let rule = Rule::new("rule:bench", script, &work).expect("the script compiles");
    // As the peers do, a game of piles fills its table from 0.
    if let Part::Number(_) = root {
        rule.sequence(root.size(), &work).expect("a table");
    }
    (rule.value(root, &work).expect("a value"), start.elapsed().as_secs_f64())
}

fn theirs(peer: &mut Command) -> (u64, f64) {
    let output = String::from_utf8(peer.output().expect("the peer runs").stdout).expect("text");
    let (value, seconds) = output.trim().split_once(' ').expect("a value and a time");
    (value.parse().expect("a value"), seconds.parse().expect("a time"))
}
