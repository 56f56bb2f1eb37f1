//! Tables and periods against the textbook loop and the definitions.

use fastrand::Rng;
use nimlab::theory::machine::{Memo, evaluate};
use nimlab::theory::period::{self, Proof};
use nimlab::theory::{Cache, Cached, Part, Work, mex, nim_sum};
use nimlab::{ErrorKind, pair_table, table};

use super::brute::{Rules, sequence};
use super::{position, solve};

/// The period as the manual defines it, by trying every length: (start, length, proved).
fn period_by_definition(rules: &Rules, values: &[u32]) -> Option<(u64, u64, bool)> {
    let count = values.len();
    let candidates = (1..count).map(|length| {
        let start = (0..count - length).rfind(|&n| values[n] != values[n + length]).map_or(0, |n| n + 1);
        let proved = match rules {
            Rules::Subtract(amounts) => (count - length - start) as u64 >= *amounts.last().unwrap(),
            Rules::Octal(digits) => (2 * start.max(1) + length + digits.len() - 2) + length < count,
            _ => false,
        };
        (start, length, proved)
    });
    let seen = |&(start, length, _): &(usize, usize, bool)| count - start >= 3 * length && start <= count / 2;
    let found = candidates.clone().find(|found| found.2).or_else(|| candidates.clone().find(seen));
    found.map(|(start, length, proved)| (start as u64, length as u64, proved))
}

#[test]
fn values_and_periods_match_their_definitions() {
    let mut rng = Rng::with_seed(7);
    for round in 0..400 {
        let rules = if round % 2 == 0 {
            Rules::random_subtraction(&mut rng, 20)
        } else {
            Rules::random_octal(&mut rng)
        };
        let last = rng.u64(..140) >> rng.u32(..3);
        let (found, expected) = (table(&rules.name(), last).unwrap(), sequence(&rules, last));
        assert_eq!(found.values(), expected, "{}", rules.name());
        let period = found.period().map(|period| (period.start, period.length, period.proved));
        assert_eq!(period, period_by_definition(&rules, &expected), "{} to {last}", rules.name());
    }
}

#[test]
fn a_period_of_any_length_is_found_after_noise() {
    let mut rng = Rng::with_seed(9);
    for length in 1..300 {
        // Only one value of the period is 9, and the value before its start is 10.
        let mut values = Vec::from_iter((0..50 + length).map(|_| rng.u32(..9)));
        (values[49], values[50]) = (10, 9);
        (50..1200).for_each(|size| values.push(values[size]));
        let found = period::find(&values, Proof::None, &Work::default()).unwrap().unwrap();
        assert_eq!((found.start, found.length), (50, length as u64));
    }
}

#[test]
fn a_proved_period_holds_far_beyond_its_proof() {
    let mut rng = Rng::with_seed(8);
    for round in 0..60 {
        let rules = if round % 2 == 0 {
            Rules::random_subtraction(&mut rng, 15)
        } else {
            Rules::random_octal(&mut rng)
        };
        let Some(period) = table(&rules.name(), 60).unwrap().period().filter(|period| period.proved) else {
            continue;
        };
        let expected = sequence(&rules, 400);
        assert_eq!(table(&rules.name(), 400).unwrap().values(), expected, "{}", rules.name());
        let far = 400 + (10u64.pow(18) - 400) / period.length * period.length;
        assert_eq!(solve(&format!("{} {far}", rules.name())).grundy, Some(expected[400].into()));
    }
}

#[test]
fn a_short_repeat_is_not_taken_for_a_proof() {
    // 0.4 begins 0, 0, 0, and Guy–Smith from v = 0 would "prove" a period of 1.
    assert!(!table("octal:0.4", 2).unwrap().period().unwrap().proved);
    assert!(!table("kayles", 166).unwrap().period().unwrap().proved);
    assert!(table("kayles", 167).unwrap().period().unwrap().proved);
}

#[test]
fn tables_are_refused_where_they_make_no_sense_or_are_too_long() {
    for game in ["staircase", "graph:{a>b}", "misere nim", "nim 3", "nim + nim", "euclid"] {
        assert_eq!(table(game, 5).unwrap_err().kind(), ErrorKind::Input, "{game}");
    }
    assert_eq!(table("nim", 100_000_001).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(pair_table("euclid", 10_000).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(pair_table("euclid", u64::MAX).unwrap_err().kind(), ErrorKind::Limit);
}

/// The plain machine, which knows only the game's moves.
fn by_machine(game: &str, last: u64) -> Vec<u32> {
    let (game, mut memo, work) =
        (position(game).terms[0].game.clone(), Memo::default(), Work::default().untimed());
    (0..=last)
        .map(|size| evaluate(&*game, &Part::pile(size), &mut memo, &mut (), &work).unwrap() as u32)
        .collect()
}

#[test]
fn fast_octal_tables_agree_with_the_plain_machine() {
    let mut rng = Rng::with_seed(12);
    // Sparse with and without the parity bit, dense, unequal splits, and values that outgrow a byte.
    let chosen = [
        ("octal:0.16", 700),
        ("octal:0.127", 700),
        ("octal:0.007", 700),
        ("grundy", 700),
        ("octal:4.7777777777777777777777777777", 150),
    ];
    let wide = format!("octal:0.{}", "7".repeat(100));
    let random = (0..20).map(|_| (Rules::random_octal(&mut rng).name(), 250));
    for (game, last) in
        chosen.map(|(game, last)| (game.to_owned(), last)).into_iter().chain(random).chain([(wide, 60)])
    {
        assert_eq!(table(&game, last).unwrap().values(), by_machine(&game, last), "{game}");
    }
}

#[test]
fn long_octal_tables_hold_the_mex_rule_at_sampled_piles() {
    let (mut rng, work) = (Rng::with_seed(13), Work::default().untimed());
    for (name, last, largest) in
        [("grundy", 20_000, 64), ("octal:0.006", 9600, 256), ("octal:0.161", 12_000, 32)]
    {
        let (game, table) = (position(name).terms[0].game.clone(), table(name, last).unwrap());
        let value = |part: &Part| u64::from(table.values()[part.size() as usize]);
        for part in (0..30).map(|_| Part::pile(rng.u64(last / 2..=last))) {
            let options = game.moves(&part, &work).unwrap().map(|leaves| nim_sum(leaves.iter().map(value)));
            assert_eq!(value(&part), mex(options), "{name} {part:?}");
        }
        assert!(table.values().iter().any(|&value| value >= largest), "{name}");
    }
}

#[test]
fn fast_subtraction_tables_agree_with_the_plain_machine() {
    let mut rng = Rng::with_seed(14);
    for round in 0..24 {
        let mut amounts: Vec<String> = (0..rng.usize(1..30)).map(|_| rng.u64(1..200).to_string()).collect();
        // A long run gives values that a word cannot hold as a set.
        amounts.extend((round % 3 == 0).then(|| format!("{}-{}", rng.u64(1..3), rng.u64(130..150))));
        let game = format!("subtract:{}", amounts.join(","));
        assert_eq!(table(&game, 500).unwrap().values(), by_machine(&game, 500), "{game}");
    }
    assert_eq!(solve("subtract:1-20000 1e18").grundy, Some(10u64.pow(18) % 20_001));
}

#[test]
fn a_range_of_amounts_is_solved_by_formula_at_any_size() {
    for (least, most) in (1..6).flat_map(|least| (least..12).map(move |most| (least, most))) {
        let name = format!("subtract:{least}-{most}");
        let (game, values, work) =
            (position(&name).terms[0].game.clone(), by_machine(&name, 40), Work::default());
        for (part, target) in (0..=40).flat_map(|size| (0..13).map(move |target| (Part::pile(size), target)))
        {
            assert_eq!(game.value(&part, &work), Ok(values[part.size() as usize].into()), "{name} {part:?}");
            let moves = game.moves(&part, &work).unwrap();
            let expected = moves.filter(|left| u64::from(values[left[0].size() as usize]) == target);
            let found = game.moves_to(&part, target, &work).unwrap().map(Result::unwrap);
            assert!(found.eq(expected), "{name} {part:?} to {target}");
        }
    }
    let wide = "subtract:3-100000000";
    assert_eq!(solve(&format!("{wide} 999999999")).grundy, Some(33_333_324));
    let wins = [900_000_029, 900_000_028, 900_000_027].map(|left| format!("{wide} {left}"));
    assert_eq!(super::winning_lines("subtract:{3-9, 10..=1e8} 999999999"), wins);
    assert_eq!(table(wide, 50).unwrap().values(), by_machine(wide, 50));
    assert_eq!(solve("subtract:1-1e18 1e18 + nim 1").grundy, Some(10_u64.pow(18) ^ 1));
}

#[test]
fn tables_that_are_not_in_use_share_one_limit() {
    #[derive(Debug)]
    struct Claimed(usize);
    impl Cached for Claimed {
        fn bytes(&self) -> usize {
            self.0
        }
    }
    let (caches, work) = ([(); 3].map(|()| Cache::<Claimed>::default()), Work::default());
    for cache in &caches {
        cache.lock(&work, || Claimed(0)).unwrap().0 = 400 << 20;
    }
    assert!(caches[..2].iter().all(|cache| cache.lock(&work, || Claimed(0)).unwrap().0 == 0));
}

#[test]
fn a_table_that_cannot_fit_the_budget_is_not_begun() {
    let error = position("subtract:1,1e9 1e18").solve(&Work::default()).unwrap_err();
    assert!(
        error.kind() == ErrorKind::Budget && error.to_string().contains("at least 1,000,000,001"),
        "{error}"
    );
    assert_eq!(solve("subtract:1,1e18 1001").grundy, Some(1));
}

/// The values of piles up to `last`, from every split. `digits` begins with that for taking nothing.
fn by_every_split(digits: &[u8], unequal: bool, last: usize) -> Vec<u32> {
    let mut values: Vec<u32> = Vec::new();
    for size in 0..=last {
        let mut seen = [false; 1024];
        for (digit, rest) in digits.iter().zip((0..=size).rev()) {
            if digit & if rest == 0 { 1 } else { 2 } != 0 {
                seen[values[rest] as usize] = true;
            }
            let splits = if digit & 4 == 0 { 0 } else { rest.saturating_sub(unequal.into()) / 2 };
            (1..=splits).for_each(|part| seen[(values[part] ^ values[rest - part]) as usize] = true);
        }
        values.push(seen.iter().take_while(|&&seen| seen).count() as u32);
    }
    values
}

/// Values from 256 on are marked in another way.
#[test]
fn an_octal_game_with_large_values_agrees_with_every_split() {
    let values = by_every_split(&[0, 0, 0, 7], false, 11_002);
    assert!(values[..10_000].iter().any(|&value| value >= 256));
    assert!(table("octal:0.007", 11_002).unwrap().values() == values);
}

/// From about 2,000 on, their rare parts are swept. Here with the parity bit, with two amounts, and with neither.
#[test]
fn octal_games_with_few_rare_piles_agree_with_every_split() {
    for (game, digits, last) in [
        ("octal:0.127", &[0, 1, 2, 7][..], 6000),
        ("octal:0.56", &[0, 5, 6], 5000),
        ("octal:0.161", &[0, 1, 6, 1], 8000),
    ] {
        assert!(table(game, last as u64).unwrap().values() == by_every_split(digits, false, last), "{game}");
    }
    assert!(table("grundy", 20_000).unwrap().values() == by_every_split(&[4], true, 20_000));
}
