//! Noah's Ark: seven animals, and a first lesson in interfaces. Start reading at `animal.rs`.
//!
//! ```
//! use ark::{Action, Ark};
//!
//! let mut ark = Ark::new("week-3".parse()?);
//! let cat = ark.find("cat")?;
//! ark.name(cat, "Mog")?;
//! assert_eq!(ark.act(cat, Action::Eat)?.gained, 1);
//! assert!(ark.act(cat, Action::Hunt).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod animal;
mod ark;
#[cfg(target_arch = "wasm32")]
mod handle;
mod passenger;
mod save;
mod species;

pub use action::{Action, Outcome, Refusal};
pub use animal::{Animal, Kind, Tame, Wild};
pub use ark::Ark;
pub use passenger::Passenger;
