//! What a bot can do wrong, and what its author is told.

use catalogue::text;
use common::console::{LONGEST_LINE, printable};
use common::text::listed;
use find_your_dogs::ParseError;
use serde::Serialize;
use std::{io, process::ExitStatus, time::Duration};

/// Refused moves don't count towards the 500, so they need a limit of their own. Guessing on the thinnest map has
/// about one chance in 400 billion of reaching it.
pub const MOST_REFUSALS: u32 = 200;
pub const MOST_BLANK_LINES: usize = 100;

pub enum Cause {
    NotStarted(String, io::Error),
    Hung(Duration),
    /// With no status, it has closed its output and is still running.
    Exited(Option<ExitStatus>),
    Junk(ParseError),
    Flooded,
    OutOfTurn,
    Stalled,
    Interrupted,
}

#[derive(Serialize)]
pub struct Fault {
    pub hunt: u32,
    pub turn: u32,
    pub cause: &'static str,
    pub message: String,
    /// The hunt as far as it went.
    pub code: String,
}

impl Fault {
    pub fn new(cause: &Cause, hunt: u32, turn: u32, code: String) -> Self {
        let (name, told) = explain(cause);
        let fault = [Some(told), remedy(cause, hunt > 1 && turn == 1)].into_iter().flatten();
        let message = printable(&text!("fault.at", hunt = hunt, turn = turn, fault = listed(fault, " ")));
        Self { hunt, turn, cause: name, message, code }
    }
}

/// Its name for programs, and its words for people.
fn explain(cause: &Cause) -> (&'static str, String) {
    match cause {
        Cause::NotStarted(program, error) => {
            ("not-started", text!("fault.not-started", program = program, error = error))
        }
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
        Cause::NotStarted(program, error)
            if error.kind() == io::ErrorKind::NotFound && program.contains(' ') =>
        {
            text!("remedy.words").into()
        }
        Cause::NotStarted(program, _) if program.ends_with(".py") => {
            text!("remedy.runner", runner = "python3")
        }
        Cause::NotStarted(program, _) if program.ends_with(".java") => {
            text!("remedy.runner", runner = "java")
        }
        Cause::Exited(_) if between_hunts => text!("remedy.one-process").into(),
        Cause::Junk(_) | Cause::OutOfTurn => text!("remedy.standard-error").into(),
        _ => return None,
    })
}
