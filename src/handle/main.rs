//! The wasm: the public `Game`, and the `Session` that only our own pages use.
//!
//! It is a program with no `main`, because Cargo gives a library that is also an rlib no link-time optimisation.
#![no_main]

mod game;
mod options;
mod progress;
mod quiz;
mod sentence;
mod session;
mod setup;
mod thinking;
