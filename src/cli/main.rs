//! `find-your-dogs`: plays in the terminal, solves, replays, and marks classes and bots.

mod collect;
mod flags;
mod format;
mod link;
mod mark;
mod play;
mod puzzles;
mod replay;
mod words;

use anyhow::{Result, ensure};
use catalogue::text;
use clap::{Parser, Subcommand};
use common::console::{say, warn};
use common::program;
use find_your_dogs::{Rules, Solver};
use flags::Flags;
use std::process::ExitCode;

/// A pirate captain hunts two runaway terriers across Australia. With no command, you play.
#[derive(Parser)]
#[command(name = "find-your-dogs", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Write each step to standard error, hidden positions included
    #[arg(long, global = true)]
    trace: bool,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Subcommand)]
enum Command {
    /// Work out how well best play does under the settings
    Solve {
        /// Print { "win", "expectedMoves", "positions" }
        #[arg(long)]
        json: bool,
    },
    /// Tell a saved hunt, with the coach's grades
    #[command(help_template = "{about}\n\nUsage: find-your-dogs replay <CODE> [--json] [--trace]\n\n\
        CODE is a save code, or a link from the browser. --json prints one turn a line.")]
    Replay {
        // A code that mail has wrapped arrives in pieces.
        #[arg(required = true)]
        code: Vec<String>,
        #[arg(long)]
        json: bool,
    },
    /// Print sure-win puzzles, easiest first
    Puzzles(puzzles::Options),
    /// Find a class's hand-in codes in files, and mark them
    Collect(collect::Options),
    /// Run a bot over many hunts and report how it did. Only with --each are bots confined.
    Mark(mark::Options),
    #[command(hide = true)]
    Confine {
        #[command(flatten)]
        confinement: mark::confinement::Confinement,
        #[arg(last = true)]
        command: Vec<std::ffi::OsString>,
    },
}

fn main() -> ExitCode {
    match program::arguments() {
        Ok(arguments) => run(arguments).unwrap_or_else(program::failed),
        Err(refused) => {
            let has = |word| std::env::args_os().any(|argument| argument == word);
            if has("mark") && !has("--") && !has("--each") {
                warn(text!("mark.dashes"));
            }
            refused
        }
    }
}

fn run(Arguments { command, trace, flags }: Arguments) -> Result<ExitCode> {
    match command {
        None => play::play(flags.game()?, trace)?,
        Some(Command::Solve { json }) => solve(flags.game()?.settings().rules, json)?,
        Some(Command::Replay { code, json }) => {
            ensure!(flags.is_empty(), text!("replay.no-settings"));
            replay::replay(&link::open(&code.join(" "))?, json, trace)?;
        }
        Some(Command::Puzzles(options)) => puzzles::print(&options, &flags)?,
        Some(Command::Collect(options)) => {
            ensure!(flags.is_empty(), text!("collect.no-settings"));
            collect::collect(&options)?;
        }
        Some(Command::Mark(options)) => return mark::mark(flags.game()?.settings(), &options, trace),
        Some(Command::Confine { confinement, command }) => return confinement.enter(&command),
    }
    Ok(ExitCode::SUCCESS)
}

fn solve(rules: Rules, json: bool) -> Result<()> {
    let best = Solver::new(rules).best_play()?;
    if json {
        return Ok(say(serde_json::to_string(&best)?)?);
    }
    say(format!("{}\n", words::terms(&rules)))?;
    say(format!("{:19}{:.6}", text!("solve.win"), best.win))?;
    say(format!("{:19}{:.6}", text!("solve.moves"), best.expected_moves))?;
    Ok(say(format!("{:19}{}", text!("solve.positions"), common::text::thousands(best.positions)))?)
}
