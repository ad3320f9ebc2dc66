//! What a bot can do wrong, and what its author is told.

use super::referee::{MOST_REFUSALS, Standing};
use super::wire::MOST_BLANK_LINES;
use common::console::{LONGEST_LINE, printable};
use find_your_dogs::ParseError;
use serde::Serialize;
use std::{io, process::ExitStatus, time::Duration};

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
    pub fn new(cause: &Cause, Standing { hunt, turn, game, .. }: &Standing) -> Self {
        let (cause, told) = explain(cause, *hunt > 1 && *turn == 1);
        let message = printable(&format!("Hunt {hunt}, turn {turn}: {told}"));
        Self { hunt: *hunt, turn: *turn, cause, message, code: game.save() }
    }
}

fn explain(cause: &Cause, between_hunts: bool) -> (&'static str, String) {
    const ELSEWHERE: &str = "Print anything else to standard error.";
    match cause {
        Cause::NotStarted(program, error) => {
            let remedy = match error.kind() {
                io::ErrorKind::NotFound if program.contains(' ') => " Give its arguments as separate words.",
                _ if program.ends_with(".py") => " Put python3 before it.",
                _ if program.ends_with(".java") => " Put java before it.",
                _ => "",
            };
            ("not-started", format!("the bot \"{program}\" can't be started: {error}.{remedy}"))
        }
        Cause::Hung(limit) => {
            let seconds = limit.as_secs_f32();
            (
                "hung",
                format!(
                    "the bot timed out, with no answer in {seconds} s. Does it read a line at a time, and end and flush each answer?"
                ),
            )
        }
        Cause::Exited(status) => {
            let how = status.map_or("closed its output".into(), |status| format!("exited ({status})"));
            let remedy = if between_hunts { " One process must play all the hunts." } else { "" };
            ("exited", format!("the bot {how} without answering.{remedy}"))
        }
        Cause::Junk(error) => ("junk", format!("the bot's answer is not a move. {error} {ELSEWHERE}")),
        Cause::Flooded => {
            let limit = format!("a line of over {LONGEST_LINE} bytes, or over {MOST_BLANK_LINES} blank ones");
            ("flooded", format!("the bot flooded its output, with {limit}."))
        }
        Cause::OutOfTurn => {
            let rule = "Answer with one line, and only while the phase is \"playing\".";
            (
                "out-of-turn",
                format!(
                    "the bot has written more lines than it was asked for, now or earlier. {rule} {ELSEWHERE}"
                ),
            )
        }
        Cause::Stalled => {
            let what = format!(
                "its last {MOST_REFUSALS} moves were to its own state, or to one that is not connected"
            );
            ("stalled", format!("the bot never ends the hunt: {what}."))
        }
        Cause::Interrupted => ("interrupted", "the marking was interrupted.".into()),
    }
}
