//! The mathematics. No I/O, no wording and no egui.
//!
//! The value of a position is the mex, over its moves, of the XOR of the parts that each move leaves.

mod cache;
mod error;
mod game;
pub mod limits;
pub mod machine;
mod misere;
mod nimber;
pub mod opponent;
mod part;
pub mod period;
mod position;
mod solve;
mod table;
pub mod trace;
mod work;

pub use cache::{Cache, CacheGuard, Cached};
pub use error::{Error, ErrorKind, Result};
pub use game::{Game, GameRef, Kind, Moves, Search, Shape, search_moves};
pub use nimber::{Nimber, NimberSet, Outcome, highest_bit, mex, nim_sum};
pub use part::{Leaves, Part};
pub use period::Period;
pub use position::{Move, Place, Position, Term};
pub use solve::Solution;
pub use table::{PairTable, Table};
pub use work::{Budget, Monitor, Work};
