//! Find Your Dogs: a pirate captain hunts two runaway terriers across Australia.
//!
//! ```
//! use find_your_dogs::{Event, Game, Settings};
//!
//! let mut settings = Settings::new("week-3".parse()?);
//! settings.start = Some("WA, NSW, ACT".parse()?);
//! let mut game = Game::new(settings);
//!
//! let turn = game.play("fly QLD".parse()?)?;
//! assert_eq!(turn.event, Event::Flew);
//! assert!(turn.status.senses.is_some_and(|senses| senses.barking));
//!
//! assert_eq!(Game::load(&game.save())?.turn(), turn);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The game. Each group of modules imports only from those before it.
mod day;
mod game;
mod hunt;
mod moves;
mod names;
mod notes;
mod placement;
mod routes;
mod rules;
mod save;
mod settings;
mod state;
mod turn;
mod who;
mod wording;

// These are for the page, the command line and the tests, and may change in any release.
#[doc(hidden)]
pub mod setup;

#[doc(hidden)]
#[cfg(feature = "class")]
pub mod class;
pub mod coach;

#[doc(hidden)]
pub mod progress;

#[doc(hidden)]
pub mod course;

#[doc(hidden)]
pub mod bots;

#[doc(hidden)]
pub mod session;

#[doc(inline)]
pub use coach::{
    Advice, BestPlay, CoachError, Deduction, Grade, Hint, Mistake, Odds, Progress, Review, ReviewStep,
    RuledOut, Solver,
};
pub use common::{Seed, save::SaveError, text::ParseError};
pub use game::Game;
pub use hunt::{Hunt, HuntOver};
pub use moves::{Action, Move};
pub use names::{Name, Names};
pub use notes::Note;
pub use placement::Placement;
pub use routes::Routes;
pub use rules::{Count, Preset, Rules};
pub use settings::{Coach, Settings};
pub use state::{State, States};
pub use turn::{Event, Phase, Reveal, Senses, Status, Step, Turn};
