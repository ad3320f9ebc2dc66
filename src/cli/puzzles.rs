//! `find-your-dogs puzzles`: those that the page sets a player who solves every one.

use crate::flags::Flags;
use anyhow::{Context, Result};
use catalogue::text;
use common::console::say;
use find_your_dogs::course::{Puzzle, Puzzles};
use find_your_dogs::{Action, Game, Move, Routes};

/// Half are on the classic map, which has only so many positions.
const MOST: i64 = 1000;

#[derive(clap::Args)]
#[command(help_template = "{about}\n\nUsage: find-your-dogs puzzles [--count N] [--seed SEED] [--json]\n\n\
    N is from 1 to 1,000, and is 10 if left out. One seed always gives the same puzzles.\n\
    --json prints one { \"save\", \"moves\", \"first\" } a line.")]
pub struct Options {
    #[arg(long, default_value_t = 10, allow_negative_numbers = true, value_parser = clap::value_parser!(u16).range(1..=MOST))]
    count: u16,
    #[arg(long)]
    json: bool,
}

pub fn print(options: &Options, flags: &Flags) -> Result<()> {
    let seed = flags.seed_alone().context(text!("puzzles.seed-alone"))?;
    for (number, puzzle) in (1..=options.count).zip(Puzzles::new(seed)) {
        say(if options.json { serde_json::to_string(&puzzle)? } else { told(number, &puzzle)? })?;
    }
    Ok(())
}

fn told(number: u16, Puzzle { save, moves, first }: &Puzzle) -> Result<String> {
    let is_classic = Game::load(save)?.settings().rules.routes == Routes::default();
    let map = if is_classic { text!("puzzles.classic") } else { text!("puzzles.other") };
    let named = |&Move { action, state }: &Move| match action {
        Action::Fly => text!("move.fly", state = state.name()),
        Action::Call => text!("move.call", state = state.name()),
    };
    let first = first.iter().map(named).collect::<Vec<_>>().join(", ");
    Ok(text!("puzzles.one", number = number, moves = moves, map = map, save = save, first = first))
}
