//! Escape the Lounge: three puzzles in a chain, in a room that can be walked about or read as a list.
//!
//! ```
//! use escape::{Act, Event, Game, Thing};
//!
//! let mut game = Game::new("week-3".parse()?);
//! assert!(game.act(Act::Use(Thing::Whiteboard)).message.contains("cubes"));
//! assert_eq!(game.act(Act::Use(Thing::Door)).event, Event::Failure);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! These types are public for the game's own tests, and may change.

mod colour;
mod deal;
#[cfg(target_arch = "wasm32")]
mod draw;
mod game;
#[cfg(target_arch = "wasm32")]
mod handle;
mod hints;
mod places;
mod progress;
pub mod room;
mod save;
mod thing;
mod view;
mod wording;

pub use colour::Colour;
pub use game::{Act, Event, Game, Told};
pub use places::Place;
pub use progress::Stage;
pub use thing::Thing;
pub use view::View;
