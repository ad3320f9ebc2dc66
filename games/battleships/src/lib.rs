//! Battleships: the captain's fleet against Jarnaby's.
//!
//! ```
//! use battleships::{Dock, Level, Phase, Rules, Solo};
//!
//! let rules = Rules::default();
//! let seed = "week-3".parse()?;
//! let ships = Dock::new(&rules, &seed).ships().to_vec();
//! let mut game = Solo::new(rules, Level::Hard, seed);
//! game.place(&ships)?;
//! game.fire("B7".parse()?)?;
//!
//! assert_eq!(game.view().phase, Phase::YourTurn);
//! assert_eq!(Solo::load(&game.save())?.view(), game.view());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! These types are public for the game's own program and tests, and may change. The network protocol is the interface.

mod battle;
mod cell;
mod cells;
mod chart;
mod code;
mod computer;
mod dock;
mod fleet;
#[cfg(target_arch = "wasm32")]
mod handle;
mod heat;
#[cfg(feature = "cli")]
pub mod net;
mod rules;
mod save;
mod ship;
mod side;
mod solo;
mod view;
mod wording;

pub use battle::{Battle, Refusal};
pub use cell::Cell;
pub use cells::Cells;
pub use chart::{Chart, Shot};
pub use code::Code;
pub use computer::Level;
pub use dock::Dock;
pub use fleet::Fleet;
pub use heat::Heat;
pub use rules::{Lengths, Rules, Size};
pub use ship::{Heading, Ship};
pub use side::Side;
pub use solo::Solo;
pub use view::{News, Phase, Vessel, View, Waters};
