//! A rule's whole table, against the same script run bare in Rhai.
//!
//! The bare side is a stock engine with no limits, whose `to` only counts. It does no recursion and no mex.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use nimlab::games::rule::{Rule, gallery};
use nimlab::theory::{Budget, Table, Work, mex};
use rhai::{AST, Dynamic, Engine, Scope};

const CASES: [(&str, u64); 4] =
    [("starter", 200_000), ("squares", 20_000), ("lasker", 1500), ("divisor", 2000)];
const ROUNDS: usize = 3;

pub fn run() {
    println!("{:<22}{:>12}{:>16}{:>16}{:>8}", "rule", "moves", "ours, moves/s", "bare, moves/s", "ratio");
    for (name, last) in CASES {
        let script = gallery::find(name).expect("a rule of the gallery").script;
        let (ours, values) = fastest(|| table(script, last));
        let (bare, moves) = fastest(|| count_moves(script, last));
        assert_eq!(values, bare_values(script, last), "the values of {name} differ");
        let [ours, bare] = [ours, bare].map(|seconds| moves as f64 / seconds);
        println!(
            "{:<22}{moves:>12}{ours:>16.0}{bare:>16.0}{:>8.2}",
            format!("{name} to {last}"),
            ours / bare
        );
    }
}

fn fastest<T>(job: impl Fn() -> T) -> (f64, T) {
    let timed = |_| {
        let start = Instant::now();
        let result = job();
        (start.elapsed().as_secs_f64(), result)
    };
    (0..ROUNDS).map(timed).min_by(|a, b| a.0.total_cmp(&b.0)).expect("at least one round")
}

fn table(script: &str, last: u64) -> Vec<u32> {
    let work = Work::new(Budget { seconds: 600 });
    let rule = Rule::new("rule:bench", script, &work).expect("the script compiles");
    Table::new(&rule, last, &work).expect("the table fills").values().to_vec()
}

fn bare_engine(script: &str, to: impl Fn(i64, i64) + Clone + Send + Sync + 'static) -> (Engine, AST) {
    let mut engine = Engine::new();
    // No rule here has a move from 0, so an empty pile stands in for a missing part.
    engine.register_fn("to", to.clone()).register_fn("to", move |pile: i64| to(pile, 0));
    engine.register_fn("isqrt", i64::isqrt);
    let tree = engine.compile(script).expect("the script compiles");
    (engine, tree)
}

fn list_moves((engine, tree): &(Engine, AST), pile: u64) {
    let _: Dynamic =
        engine.call_fn(&mut Scope::new(), tree, "moves", (pile as i64,)).expect("the script runs");
}

fn count_moves(script: &str, last: u64) -> u64 {
    let count = Arc::new(AtomicU64::new(0));
    let counter = count.clone();
    let bare = bare_engine(script, move |_, _| counter.store(counter.load(Relaxed) + 1, Relaxed));
    (0..=last).for_each(|pile| list_moves(&bare, pile));
    count.load(Relaxed)
}

fn bare_values(script: &str, last: u64) -> Vec<u32> {
    let (sender, moves) = std::sync::mpsc::channel();
    let bare = bare_engine(script, move |first, second| sender.send([first, second]).expect("a receiver"));
    let mut values: Vec<u32> = Vec::new();
    for pile in 0..=last {
        list_moves(&bare, pile);
        let reached =
            moves.try_iter().map(|[first, second]| values[first as usize] ^ values[second as usize]);
        values.push(mex(reached.map(u64::from)) as u32);
    }
    values
}
