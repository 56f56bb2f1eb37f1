//! What the figures work out, against plain search.

use nimlab::lesson::widgets::nim::{BasicPiles, Piles};
use nimlab::lesson::widgets::values::equivalent_piles::EquivalentPiles;
use nimlab::lesson::widgets::values::euclid::Pair;
use nimlab::lesson::widgets::values::euclid_plane::EuclidPlane;
use nimlab::lesson::widgets::values::members::MexTicket;
use nimlab::lesson::widgets::values::period_window::PeriodWindow;
use nimlab::lesson::widgets::values::sum_proof::{ProofStep, SumProof};
use nimlab::lesson::widgets::values::ticket::Ticket;
use nimlab::theory::Outcome;

use crate::lesson::widgets::build;

fn members(mask: u64, least: u64) -> Vec<u64> {
    (0..9).filter(|bit| mask >> bit & 1 == 1).map(|bit| bit + least).collect()
}

fn random_sum(random: &mut fastrand::Rng) -> String {
    let games = ["nim", "subtract:1-3", "subtract:2,5", "subtract:2,4,7"];
    let terms =
        (0..random.usize(1..=4)).map(|_| format!("{} {}", games[random.usize(..4)], random.u64(..=12)));
    format!("position = '{}'", terms.collect::<Vec<_>>().join(" + "))
}

fn wins(ticket: &[u64], pile: u64) -> bool {
    ticket.contains(&pile) || (0..pile).any(|left| !wins(ticket, left))
}

#[test]
fn play_with_a_ticket_finds_the_outcome_that_search_finds() {
    let mut random = fastrand::Rng::with_seed(8);
    for _ in 0..40 {
        let set: Vec<u64> = (0..random.usize(1..=6)).map(|_| random.u64(0..=8)).collect();
        let mut ticket = build(Ticket::build, &format!("set = {set:?}"));
        for pile in 0..=9 {
            ticket.choose(pile);
            while let Some(any) = ticket.session.position().all_moves().pop() {
                let is_computers = ticket.session.computer_to_move().is_some();
                let chosen =
                    if is_computers { ticket.answer() } else { ticket.session.position().winning_move() };
                ticket.session.play(chosen.unwrap_or(any));
                ticket.follow();
            }
            assert_eq!(ticket.found[&pile], Outcome::of_win(wins(&set, pile)), "{set:?} beside {pile}");
        }
    }
}

#[test]
fn the_basic_piles_are_the_powers_of_two() {
    let mut search = build(BasicPiles::build, "to = 15");
    while !search.marking.solved {
        match search.cancelling() {
            Some(piles) => {
                piles.into_iter().for_each(|pile| search.toggle(pile));
                search.keep();
            }
            None => search.declare_basic(),
        }
    }
    let powers = |pile: u64| [8, 4, 2, 1].into_iter().filter(|power| pile & power != 0).collect::<Vec<_>>();
    assert_eq!(search.settled, (1..=15).map(powers).collect::<Vec<_>>());
}

#[test]
fn a_ticket_has_the_outcome_that_search_finds() {
    for set in (0..512).map(|mask| members(mask, 0)) {
        let ticket = build(MexTicket::build, &format!("set = {set:?}"));
        (0..10).for_each(|pile| assert_eq!(ticket.outcome(pile), Outcome::of_win(wins(&set, pile))));
    }
}

#[test]
fn every_set_of_amounts_repeats_where_the_window_says() {
    for set in (1..512).map(|mask| members(mask, 1)) {
        let mut values: Vec<usize> = Vec::new();
        for pile in 0..300_usize {
            let seen: Vec<_> = set
                .iter()
                .filter_map(|&take| pile.checked_sub(take as usize))
                .map(|left| values[left])
                .collect();
            values.push((0..10).find(|value| !seen.contains(value)).unwrap());
        }
        let mut window = build(PeriodWindow::build, &format!("set = {set:?}"));
        window.slide_to(window.first_repeat());
        let (start, again) = (window.twin().unwrap() as usize, window.place() as usize);
        assert!(values[start..].iter().zip(&values[again..]).all(|(early, late)| early == late), "{set:?}");
        assert!(start == 0 || values[start - 1] != values[again - 1], "{set:?}");
    }
}

#[test]
fn the_proof_reaches_every_smaller_value_and_never_the_same() {
    let mut random = fastrand::Rng::with_seed(11);
    for _ in 0..300 {
        let mut proof = build(SumProof::build, &random_sum(&mut random));
        let total = proof.sum.total();
        assert!(!proof.reached().contains(&total));
        for target in 0..total {
            proof.step = 0;
            proof.aim_at(target);
            let bit = proof.bit().unwrap();
            proof.step = proof.stages().iter().position(|&stage| stage == ProofStep::Move).unwrap();
            let take = proof.shown_move().unwrap();
            assert!(take.old & bit != 0 && take.new < take.old && total ^ take.change() == target);
        }
    }
}

#[test]
fn the_computer_wins_from_every_nim_sum_zero() {
    let mut random = fastrand::Rng::with_seed(12);
    let sums =
        (0..600).map(|_| build(EquivalentPiles::build, &format!("{}\nplay = true", random_sum(&mut random))));
    for mut game in sums.filter(|game| game.sum.total() == 0).collect::<Vec<_>>() {
        while let Some(take) = random.choice(game.sum.takes().collect::<Vec<_>>()) {
            game.sum.session.play(take.chosen());
            game.sum.session.play(game.answer().unwrap().chosen());
            assert_eq!(game.sum.total(), 0);
        }
    }
}

#[test]
fn euclids_pairs_obey_the_lessons_theorems() {
    for pair in (1..100).flat_map(|large| (1..=large).map(move |small| Pair { small, large })) {
        let (a, b, quotient) = (pair.small, pair.large, pair.quotient());
        let is_lost = a < b && b * b < a * b + a * a;
        assert_eq!(pair.winning_move().is_none(), is_lost);
        assert_eq!(pair.value(), quotient - u64::from(quotient <= pair.keeping(0).value()));
        let forced = pair.chain().iter().position(|next| next.quotient() > 1 || next.small == next.large);
        assert_eq!(forced.unwrap() % 2 == 1, is_lost);
    }
}

#[test]
fn the_variant_has_its_known_values() {
    let mut plane = build(EuclidPlane::build, "pair = [1, 1]");
    plane.stops_at_equal = true;
    for [a, b] in (1..=26_u64).flat_map(|a| (1..=26_u64).map(move |b| [a, b])) {
        assert_eq!(plane.value([a, b]), (a * a).abs_diff(b * b) / (a * b));
    }
}
