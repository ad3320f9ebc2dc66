//! The sentences in `en.json`, for Rust. An unknown key, or a missing or spare blank, does not compile.
//!
//! `text!` gives English. `sentence!` gives the key and its values, which a page words in the player's language.
//!
//! ```
//! use catalogue::{sentence, text};
//!
//! assert_eq!(text!("ending.won"), "Reunited!");
//! assert_eq!(text!("move.fly", state = "QLD"), "Fly to QLD");
//!
//! let moves = sentence!("count.moves", count = 1u8);
//! assert_eq!(serde_json::to_string(&moves)?, r#"{"key":"count.moves","values":{"count":1}}"#);
//! assert_eq!(moves.to_string(), "1 move");
//! # Ok::<(), serde_json::Error>(())
//! ```

include!(concat!(env!("OUT_DIR"), "/macros.rs"));

mod sentence;
mod value;

pub use sentence::{Entry, Sentence};
pub use value::Value;
