//! The options of `nimlab judge`, and the game and layout that they come to.

use std::path::PathBuf;

use super::layout::{Case, Cases};
use crate::cli::read_position;
use crate::games::staircase::Staircase;
use crate::msg;
use crate::theory::{Error, GameRef, Result, Shape, Work};

#[derive(clap::Args)]
pub struct Request {
    /// A game with no piles, such as kayles or "misere nim"; a bare subtract or graph is read with each case
    game: String,
    /// The input begins with the number of cases
    #[arg(long, conflicts_with = "until")]
    cases: bool,
    /// Cases follow each other until this
    #[arg(long, value_name = "end|zero", ignore_case = true)]
    until: Option<Cases>,
    /// For subtract: each set is followed by a count of positions, then those positions
    #[arg(long)]
    queries: bool,
    /// For staircase: the first number is the ground
    #[arg(long)]
    pub ground_first: bool,
    /// A rule's positions are pairs, so a case is two numbers
    #[arg(long)]
    pairs: bool,
    /// What to print when the first player wins, and loses
    #[arg(long, value_name = "WIN,LOSE", value_parser = words, allow_hyphen_values = true)]
    say: Option<[String; 2]>,
    /// The input; standard input if left out
    pub file: Option<PathBuf>,
}

pub struct Format {
    /// `None` where each case brings its own.
    pub game: Option<GameRef>,
    pub misere: bool,
    pub case: Case,
    pub cases: Cases,
    /// The lines for a win and for a loss.
    pub words: [String; 2],
}

impl Request {
    pub fn format(&self, work: &Work) -> Result<Format> {
        let bare = self.game.trim().to_lowercase();
        let (stand_in, own_case) = match bare.rsplit(' ').next() {
            Some("subtract") if self.queries => (":1", Some(Case::SetAndQueries)),
            Some("subtract") => (":1", Some(Case::SetAndList)),
            Some("graph") => (":{}", Some(Case::Graph)),
            _ => ("", None),
        };
        let mut position = read_position(&[format!("{}{stand_in}", self.game.trim())], work)?;
        let misere = std::mem::take(&mut position.misere);
        let game = position.only_game()?.clone();
        let misplaced = [
            (self.queries && own_case != Some(Case::SetAndQueries), "--queries", "subtract"),
            (self.ground_first && !game.is::<Staircase>(), "--ground-first", "staircase"),
            (self.pairs && !game.has_pairs() && game.shape() != Shape::Free, "--pairs", "rule:FILE"),
        ];
        if let Some((_, option, game)) = misplaced.into_iter().find(|(is_misplaced, ..)| *is_misplaced) {
            return Err(Error::input(msg!("judge-misplaced", option = option, game = game)));
        }
        let usual = crate::games::registry::entry_of(&*game).verdicts;
        Ok(Format {
            misere,
            case: own_case.unwrap_or(if self.pairs || game.has_pairs() { Case::Pair } else { Case::List }),
            cases: self.until.unwrap_or(if self.cases { Cases::Counted } else { Cases::One }),
            words: self.say.clone().unwrap_or(usual.map(str::to_owned)).map(|word| word + "\n"),
            game: own_case.is_none().then_some(game),
        })
    }
}

fn words(text: &str) -> Result<[String; 2], &'static str> {
    match text.split([',', '，']).map(str::trim).collect::<Vec<_>>()[..] {
        [win, lose] if !win.is_empty() && !lose.is_empty() => Ok([win, lose].map(str::to_owned)),
        _ => Err("give two words with a comma between them, such as first,second"),
    }
}
