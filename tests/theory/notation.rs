//! Positions as people type them.

use fastrand::Rng;
use nimlab::ErrorKind;
use nimlab::games::{Sources, read_number, read_set};
use nimlab::theory::{Position, Work};

use super::{position, refusal};

#[test]
fn every_way_of_typing_gives_the_clean_line() {
    let cases: [(&str, &[&str]); 12] = [
        (
            "nim 3 4 5",
            &[
                "NIM 3,4,5",
                " Nim\t3\u{a0}4\u{3000}5\r\n",
                "nim 3、4、5",
                "ｎｉｍ　３，４，５",
                "nim (3, 4, 5)",
                "nim[3 4 5]",
                "nim（3，4，5）",
                "\u{feff}nim 3; 4; 5,",
                "nim 03 4 5",
                "\"nim 3 4 5\"",
                " `nim 3 4 5`\n",
            ],
        ),
        (
            "nim 1000000000 1000000000000000000 1000000 2500",
            &["nim 1e9 10^18 1_000_000 2.5e3", "nim 1E+9 １０＾１８ 1e6 2500"],
        ),
        ("nim 1 100 200", &["nim (1,100,200)", "nim 1, 100, 200", "nim 1、100、200"]),
        (
            "subtract:2,5 10",
            &[
                "subtract:5,2,5 10",
                "subtract:{2, 5} 10",
                "subtract:2, 5 10",
                "Subtract ： [5 2] 10",
                "subtract:2、5 (10)",
            ],
        ),
        (
            "subtract:1,2,3,7 4",
            &[
                "subtract:1-3,7 4",
                "subtract:7,1..=3 4",
                "subtract:{1 - 3, 2-3, 7} 4",
                "subtract:１－３，７ ４",
            ],
        ),
        ("subtract:1,100 5", &["subtract:1,100 5"]),
        ("subtract:2 5 10", &["subtract:2 5 10"]),
        ("euclid 25 7 3 4 + nim", &["euclid (25,7) (3,4)＋nim", "euclid 25 7 3 4+nim "]),
        ("misere nim 1 1", &["MISÈRE nim 1 1", "misère  nim 1,1"]),
        ("octal:0.77 5 + kayles 5 + octal:4.0", &["octal:.770 5 + Kayles 5 + octal:4."]),
        ("graph:{A>b,b>c,d} A d", &["GRAPH:{ A -> b -> c, d } A, d", "graph：｛A→b，b＞c，d｝ (A d)"]),
        ("graph:{\"a b\">\"c+\"} \"a b\"", &["graph:{“a b”>\"c+\"} \"a b\""]),
    ];
    for (clean, typed) in cases {
        for text in typed.iter().chain([&clean]) {
            assert_eq!(position(text).to_string(), clean, "{text}");
        }
    }
}

#[test]
fn a_mistake_is_named_and_quoted() {
    let cases: [(&str, &[&str]); 30] = [
        ("", &["nim 3 4 5"]),
        ("nim 3 +", &["game is missing"]),
        ("3 4 5", &["“3 4 5”", "name"]),
        ("Nimm 3", &["“Nimm”", "staircase"]),
        ("nim 3 x", &["“x”", "not a number"]),
        ("nim -3", &["“-3”", "negative"]),
        ("nim 1.5", &["“1.5”", "whole"]),
        ("nim 1.000", &["“1.000”"]),
        ("nim 10²", &["“10²”"]),
        ("nim 2^10", &["“2^10”", "XOR"]),
        ("nim 3 ^ 4", &["XOR"]),
        ("nim 1,000", &["“1,000”", "1000", "1 0"]),
        ("nim 7 12，345", &["12345", "12 345"]),
        ("nim 5,1,000", &["two readings"]),
        ("nim 1 000 000", &["1000000"]),
        ("nim 1000000000000000001", &["“1000000000000000001”", "10^18"]),
        ("nim 1e99999999999999999999", &["10^18"]),
        ("nim (3 4", &["never closed"]),
        ("nim:3 4", &["no colon"]),
        ("subtract 2 5", &["subtract:2,5"]),
        ("subtract:1..3 5", &["1-3", "1..=3"]),
        ("subtract:0,1 5", &["“0”"]),
        ("subtract:1,3-1000002 5", &["10^6"]),
        ("octal:0.[3] 5", &["[3]", "nim"]),
        ("octal:0. [3] 5", &["[3]"]),
        ("octal:0.1（37） 5", &["（37）"]),
        ("euclid 25 7 3", &["“3”", "pairs"]),
        ("octal:0.8 3", &["“0.8”"]),
        ("staircase 1e18 1", &["10^18"]),
        ("nim 1 + misere nim 1", &["at the start"]),
    ];
    for (text, pieces) in cases {
        let message = refusal(text);
        assert!(pieces.iter().all(|piece| message.contains(piece)), "{text}: {message}");
    }
}

#[test]
fn a_million_piles_are_the_limit() {
    let line = format!("nim{}", " 1".repeat(1_000_001));
    let read = Position::read(&line, &Sources::default(), &Work::default().untimed());
    assert_eq!(read.unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn fields_read_one_number_or_one_set() {
    assert_eq!(read_number(" ９９９_９９９ "), Ok(999_999));
    assert_eq!(read_number("999999999999999999"), Ok(999_999_999_999_999_999));
    assert_eq!(["5 2", "{2,5}"].map(|set| read_set(set).unwrap().to_string()), ["2,5"; 2]);
    assert!(read_number("").is_err() && read_set("2} 5").is_err());
}

#[test]
fn arbitrary_text_is_refused_or_reads_back_the_same() {
    const STARTS: [&str; 8] =
        ["", "nim ", "misere euclid ", "subtract:", "octal:", "graph:{", "graph:{a>b} ", "rule:@lasker "];
    const PIECES: [&str; 36] = [
        "0",
        "1",
        "7",
        "000",
        "999999999999999999",
        " ",
        " ",
        ",",
        "，",
        "、",
        "+",
        "-",
        "^",
        "e",
        ".",
        "..=",
        "_",
        "(",
        ")",
        "[",
        "]",
        "{",
        "}",
        "\"",
        "“",
        ">",
        "→",
        "#",
        "a",
        "b",
        "堆",
        "\u{0}",
        "\u{fdd0}",
        "nim",
        "staircase",
        "４",
    ];
    let (mut rng, mut accepted) = (Rng::with_seed(9), 0);
    for _ in 0..20_000 {
        let mut text = rng.choice(STARTS).unwrap().to_owned();
        text.extend((0..rng.usize(..7)).map(|_| rng.choice(PIECES).unwrap()));
        match text.parse::<Position>() {
            Ok(read) => {
                assert_eq!(position(&read.to_string()).to_string(), read.to_string(), "{text}");
                accepted += 1;
            }
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
    assert!(accepted > 1000, "{accepted}");
}
