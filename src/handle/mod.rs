//! The doors for JavaScript: the public `Game`, and the `Session` that only our own pages use.

mod game;
mod options;
mod session;
mod thinking;
