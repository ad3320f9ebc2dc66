//! The sentences in `en.json`, for Rust. An unknown key, or a missing or spare blank, does not compile.
//!
//! ```
//! use catalogue::text;
//!
//! assert_eq!(text!("ending.won"), "Reunited!");
//! assert_eq!(text!("move.fly", state = "QLD"), "Fly to QLD");
//! assert_eq!(text!("count.moves", count = 1), "1 move");
//! ```

include!(concat!(env!("OUT_DIR"), "/text.rs"));
