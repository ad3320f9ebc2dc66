//! What a bot can do wrong, and what its author is told.

use crate::ParseError;
use catalogue::text;
use common::lines::{LONGEST_LINE, printable};
use common::text::listed;
use serde::{Deserialize, Serialize};
use std::time::Duration;
use tsify::Tsify;

/// Refused moves don't count towards the 500, so they need a limit of their own. Guessing on the thinnest map has
/// about one chance in 400 billion of reaching it.
pub const MOST_REFUSALS: u32 = 200;
pub const MOST_BLANK_LINES: usize = 100;

#[derive(Clone)]
pub enum Cause {
    /// Why, in a sentence or two.
    NotStarted(String),
    Hung(Duration),
    /// It is waiting for input, and the referee for an answer.
    Silent,
    /// With no status, it has closed its output and is still running.
    Exited(Option<String>),
    Junk(ParseError),
    Flooded,
    OutOfTurn,
    Stalled,
    Interrupted,
}

/// @internal
#[derive(Clone, Deserialize, Serialize, Tsify)]
pub struct Fault {
    pub hunt: u32,
    pub turn: u32,
    pub cause: String,
    pub message: String,
    /// The hunt as far as it went.
    pub code: String,
}

impl Fault {
    pub fn new(cause: &Cause, hunt: u32, turn: u32, code: String) -> Self {
        let (name, told) = explain(cause);
        let fault = [Some(told), remedy(cause, hunt > 1 && turn == 1)].into_iter().flatten();
        let message = printable(&text!("fault.at", hunt = hunt, turn = turn, fault = listed(fault, " ")));
        Self { hunt, turn, cause: name.into(), message, code }
    }
}

/// Its name for programs, and its words for people.
fn explain(cause: &Cause) -> (&'static str, String) {
    match cause {
        Cause::NotStarted(why) => ("not-started", why.clone()),
        Cause::Silent => ("hung", text!("fault.silent").into()),
        Cause::Hung(limit) => ("hung", text!("fault.hung", seconds = limit.as_secs_f32())),
        Cause::Exited(Some(status)) => ("exited", text!("fault.exited", status = status)),
        Cause::Exited(None) => ("exited", text!("fault.closed").into()),
        Cause::Junk(error) => ("junk", text!("fault.junk", error = error)),
        Cause::Flooded => ("flooded", text!("fault.flooded", bytes = LONGEST_LINE, lines = MOST_BLANK_LINES)),
        Cause::OutOfTurn => ("out-of-turn", text!("fault.out-of-turn").into()),
        Cause::Stalled => ("stalled", text!("fault.stalled", moves = MOST_REFUSALS)),
        Cause::Interrupted => ("interrupted", text!("fault.interrupted").into()),
    }
}

fn remedy(cause: &Cause, between_hunts: bool) -> Option<String> {
    Some(match cause {
        Cause::Exited(_) if between_hunts => text!("remedy.one-process").into(),
        Cause::Junk(_) | Cause::OutOfTurn => text!("remedy.standard-error").into(),
        _ => return None,
    })
}
