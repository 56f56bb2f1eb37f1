//! A program written against the library of release a7c35fe. It names all that the release promised.

use std::collections::HashSet;
use std::fmt::Debug;
use std::ops::ControlFlow;

use nimlab::{Error, ErrorKind, Outcome, Period, Position, Solution, Table, TraceEvent, TracedPart};

fn is_data<T: Clone + Debug + Eq + Send + Sync + 'static>(_: &T) {}

fn solving() -> Result<(), Error> {
    let position: Position = "subtract:2,5 7 + nim 1".parse()?;
    assert_eq!(position, nimlab::parse("SUBTRACT:{5,2} 7 + nim 1")?);
    let solution: Solution = nimlab::solve(&position)?;
    is_data(&solution);
    let Solution { outcome, grundy, winning_moves, more_winning_moves, .. } = solution;
    // With no wildcard, a new variant would not compile.
    let mover_wins = match outcome {
        Outcome::N => true,
        Outcome::P => false,
    };
    assert!(mover_wins && !more_winning_moves && HashSet::from([outcome]).contains(&Outcome::N));
    assert_eq!((outcome.to_string(), grundy), ("N".to_owned(), Some(1_u64)));
    let lines: Vec<String> = winning_moves.iter().map(Position::to_string).collect();
    assert_eq!(lines, ["subtract:2,5 2 + nim 1", "subtract:2,5 7 + nim 0"]);
    Ok(())
}

fn tables() -> Result<(), Error> {
    let table: Table = nimlab::table("subtract:2,4,7", 100)?;
    let values: &[u32] = table.values();
    assert_eq!(values[..8], [0, 0, 1, 1, 2, 2, 0, 3]);
    let period: Period = table.clone().period().expect("a subtraction game repeats");
    is_data(&period);
    assert_eq!((period.start, period.length, period.proved), (8_u64, 3_u64, true));
    let pairs: Vec<Vec<u32>> = nimlab::pair_table("wythoff", 2)?;
    assert_eq!(pairs, [[0, 1, 2], [1, 2, 0], [2, 0, 1]]);
    Ok(())
}

fn tracing() -> Result<(), Error> {
    let name = |part: TracedPart<'_>| format!("{} {}", part.game(), part.position());
    let mut events = Vec::new();
    nimlab::trace(&nimlab::parse("nim 2")?, |event| {
        events.push(match event {
            TraceEvent::Call(part) => format!("call {}", name(part)),
            TraceEvent::Memo(part, value) => format!("memo {} = {value}", name(part)),
            TraceEvent::Return(part, value) => format!("{} = {value}", name(part)),
            other => format!("{other:?}"),
        });
        if events.len() < 6 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    assert_eq!(
        events,
        ["call nim 2", "call nim 1", "call nim 0", "nim 0 = 0", "nim 1 = 1", "memo nim 0 = 0"]
    );
    Ok(())
}

fn errors() {
    let [input, limit] = ["chess", "nim 1e19"].map(|text| nimlab::parse(text).expect_err(text));
    is_data(&input);
    assert_eq!([input.kind(), limit.kind()], [ErrorKind::Input, ErrorKind::Limit]);
    assert_ne!(ErrorKind::Budget, ErrorKind::Interrupted);
    let boxed: Box<dyn std::error::Error + Send + Sync> = input.into();
    assert!(boxed.to_string().contains("chess"));
}

fn main() -> Result<(), Error> {
    errors();
    solving().and(tables()).and(tracing())
}
