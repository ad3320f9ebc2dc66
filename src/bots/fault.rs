//! What a bot can do wrong, and what its author is told.

use super::Limit;
use crate::ParseError;
use catalogue::text;
use common::lines::{LONGEST_LINE, printable};
use common::text::{listed, thousands};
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
    OverLimit(Limit),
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
        let fault = [Some(told), remedy(cause, hunt, turn)].into_iter().flatten();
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
        Cause::OverLimit(limit) => ("over-limit", passed(limit)),
        Cause::Interrupted => ("interrupted", text!("fault.interrupted").into()),
    }
}

fn passed(limit: &Limit) -> String {
    match *limit {
        Limit::Time(time) => text!("limit.time", seconds = time.as_secs_f32()),
        Limit::Memory(megabytes) => text!("limit.memory", megabytes = megabytes),
        Limit::Folder(megabytes, files) => {
            text!("limit.folder", megabytes = megabytes, files = thousands(files))
        }
        Limit::Threads(threads) => text!("limit.threads", threads = threads),
    }
}

fn remedy(cause: &Cause, hunt: u32, turn: u32) -> Option<String> {
    Some(match cause {
        Cause::Exited(_) if (hunt, turn) == (2, 1) => {
            format!("{} {}", text!("remedy.one-process"), text!("remedy.two-lines"))
        }
        Cause::Hung(_) | Cause::Silent if (hunt, turn) == (2, 1) => text!("remedy.two-lines").into(),
        Cause::Exited(_) if hunt > 1 && turn == 1 => text!("remedy.one-process").into(),
        Cause::Junk(_) | Cause::OutOfTurn => text!("remedy.standard-error").into(),
        _ => return None,
    })
}
