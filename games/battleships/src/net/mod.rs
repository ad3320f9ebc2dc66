//! Matches between two people, over WebSocket. `docs/battleships-protocol.md` is the specification.

mod address;
mod client;
mod connection;
mod lobby;
mod overload;
mod protocol;
mod server;
mod site;
mod table;
mod token;

pub use address::{Address, DEFAULT_PORT};
pub use client::Client;
pub use protocol::{Fault, Notice, Order, PROTOCOL, Presence, TICK, Update};
pub use server::{Limits, serve};
pub use token::Token;
