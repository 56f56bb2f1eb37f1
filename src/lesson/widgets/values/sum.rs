//! A few small piles, each with its own game, which the learner edits and moves in.

use crate::games::subtract::Subtract;
use crate::lesson::widgets::Setting;
use crate::lesson::widgets::bounds::within;
use crate::lesson::widgets::written::listed;
use crate::msg;
use crate::play::catalogue::Offer;
use crate::text::{Message, one_of};
use crate::theory::{Error, GameRef, Nimber, Part, Result, Work, nim_sum};

pub const LARGEST_PILE: u64 = 12;
pub const MOST_PILES: usize = 4;

/// Offered for every pile, beside the games that the lesson names.
const STOCK_GAMES: &str = "nim + subtract:1-3 + subtract:2,5 + subtract:1,3,4";

/// A game with the value and the options of each pile that can be drawn.
#[derive(Clone)]
struct Tabled {
    game: GameRef,
    values: Vec<Nimber>,
    options: Vec<Vec<u64>>,
}

impl Tabled {
    fn new(game: GameRef, work: &Work) -> Result<Self> {
        let piles = || (0..=LARGEST_PILE).map(Part::pile);
        let values = piles().map(|pile| game.value(&pile, work)).collect::<Result<_>>()?;
        let options = piles().map(|pile| Ok(game.moves(&pile, work)?.map(|left| left[0].size()).collect()));
        let options = options.collect::<Result<_>>()?;
        Ok(Self { game, values, options })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pile {
    /// Its index in [`Sum::game_names`].
    pub game: usize,
    pub size: u64,
}

/// A move, with the value of its pile before and after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take {
    pub pile: usize,
    pub from: u64,
    pub to: u64,
    pub old: Nimber,
    pub new: Nimber,
}

impl Take {
    pub fn raises(self) -> bool {
        self.new > self.old
    }

    /// What it XORs into the nim-sum.
    pub fn change(self) -> Nimber {
        self.old ^ self.new
    }

    pub fn sentence(self) -> Message {
        let Self { from, to, old, new, .. } = self;
        let pile = self.pile + 1;
        if self.raises() {
            msg!("values-take-raises", pile = pile, from = from, to = to, old = old, new = new)
        } else {
            msg!("values-take-lowers", pile = pile, from = from, to = to, old = old, new = new)
        }
    }
}

#[derive(Clone)]
pub struct Sum {
    games: Vec<Tabled>,
    pub piles: Vec<Pile>,
}

impl Sum {
    pub fn read(text: &str, setting: &Setting<'_>) -> Result<Self> {
        let position = setting.position(text)?;
        let is_simple = position.games().all(|game| game.only_takes());
        if position.misere || !is_simple || !(1..=MOST_PILES).contains(&position.parts().count()) {
            return Err(Error::input(msg!("values-not-a-sum", most = MOST_PILES)));
        }
        let mut sum = Self { games: Vec::new(), piles: Vec::new() };
        for term in setting.position(STOCK_GAMES)?.terms {
            sum.adopt(&term.game, setting.work)?;
        }
        for (_, game, part) in position.parts() {
            let size = within("position", part.size(), 0..=LARGEST_PILE)?;
            let game = sum.adopt(game, setting.work)?;
            sum.piles.push(Pile { game, size });
        }
        Ok(sum)
    }

    fn adopt(&mut self, game: &GameRef, work: &Work) -> Result<usize> {
        if let Some(known) = self.games.iter().position(|known| known.game.name() == game.name()) {
            return Ok(known);
        }
        self.games.push(Tabled::new(game.clone(), work)?);
        Ok(self.games.len() - 1)
    }

    pub fn game_names(&self) -> Vec<Message> {
        let name = |tabled: &Tabled| match tabled.game.downcast::<Subtract>().map(Subtract::amounts) {
            Some(amounts) => {
                let amounts = amounts.listed().map_or_else(|| Message::verbatim(amounts.to_string()), one_of);
                msg!("values-game-take", amounts = amounts)
            }
            None => Offer::of(&*tabled.game).title,
        };
        self.games.iter().map(name).collect()
    }

    pub fn value(&self, pile: Pile) -> Nimber {
        self.games[pile.game].values[pile.size as usize]
    }

    pub fn values(&self) -> impl Iterator<Item = Nimber> + '_ {
        self.piles.iter().map(|&pile| self.value(pile))
    }

    pub fn total(&self) -> Nimber {
        nim_sum(self.values())
    }

    /// `2 ⊕ 3`
    pub fn terms(&self) -> String {
        listed(&self.values().collect::<Vec<_>>(), " ⊕ ")
    }

    pub fn takes(&self) -> impl Iterator<Item = Take> + '_ {
        self.piles.iter().enumerate().flat_map(move |(index, &pile)| {
            let (from, old) = (pile.size, self.value(pile));
            self.games[pile.game].options[from as usize].iter().map(move |&to| Take {
                pile: index,
                from,
                to,
                old,
                new: self.value(Pile { size: to, ..pile }),
            })
        })
    }

    /// A move that leaves the nim-sum `target` by lowering a value, as a move in Nim would.
    pub fn lowering_to(&self, target: Nimber) -> Option<Take> {
        let change = self.total() ^ target;
        self.takes().find(|take| !take.raises() && take.change() == change)
    }

    pub fn after(&self, take: Take) -> Self {
        let mut next = self.clone();
        next.piles[take.pile].size = take.to;
        next
    }

    pub fn add_pile(&mut self) {
        self.piles.push(Pile { game: self.piles.len() % self.games.len(), size: 3 });
    }

    pub fn notation(&self) -> String {
        let term = |pile: &Pile| format!("{} {}", self.games[pile.game].game.name(), pile.size);
        self.piles.iter().map(term).collect::<Vec<_>>().join(" + ")
    }
}
