//! The command line, run as its users run it.

mod computer;
#[path = "../../../../common/testing/terminal.rs"]
mod driver;
mod friends;
#[cfg(unix)]
mod prompts;
#[cfg(unix)]
#[path = "../../../../common/testing/sitting.rs"]
mod sitting;

use driver::*;
use std::process::Command;

fn program(line: &str) -> Command {
    command(env!("CARGO_BIN_EXE_battleships"), line)
}

fn typing(line: &str, input: &str) -> Run {
    type_into(program(line), input)
}

/// Every square of the usual grid, a line each.
fn every_square() -> String {
    battleships::Size::default().cells().iter().map(|cell| format!("{cell}\n")).collect()
}

/// The flags of the last command that a run suggests.
fn suggested(run: &Run) -> &str {
    run.out.rsplit("battleships ").next().unwrap().lines().next().unwrap()
}
