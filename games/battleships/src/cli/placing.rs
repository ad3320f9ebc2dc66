//! Places a fleet, automatically or by hand.

use crate::board;
use crate::question::{Ear, Step, question};
use anyhow::{Context, Result, bail};
use battleships::{Cell, Dock, Fleet, Rules, Ship, View};
use common::Seed;
use common::console::{printable, say};
use std::ops::ControlFlow::{Break, Continue};

enum Choice {
    Keep,
    Shuffle,
    ByHand,
}

pub fn arrange(view: &View, seed: &Seed, ear: Ear) -> Result<Step<Vec<Ship>>> {
    let mut dock = Dock::new(&view.rules, seed);
    loop {
        say(format!("\n{}\n", board::dock(view.rules.size, dock.ships())))?;
        match question(
            "Keep this fleet, shuffle it, or place it by hand? (keep/shuffle/hand) [keep]",
            ear,
            understand,
        )? {
            Continue(Choice::Keep) => return Ok(Continue(dock.ships().to_vec())),
            Continue(Choice::Shuffle) => dock.shuffle(),
            Continue(Choice::ByHand) => match by_hand(view, ear)? {
                Continue(ships) => dock.arrange(ships)?,
                left => return Ok(left),
            },
            Break(leaving) => return Ok(Break(leaving)),
        }
    }
}

fn understand(text: &str) -> Result<Choice> {
    Ok(match text.to_lowercase().as_str() {
        "" | "k" | "keep" | "y" | "yes" | "auto" => Choice::Keep,
        "s" | "shuffle" | "n" | "no" => Choice::Shuffle,
        "h" | "hand" | "by hand" => Choice::ByHand,
        _ => bail!("Please answer keep, shuffle or hand."),
    })
}

fn by_hand(View { rules, yours, .. }: &View, ear: Ear) -> Result<Step<Vec<Ship>>> {
    say("Give each ship's top or left square, then across or down: B2 across. `undo` takes one back.")?;
    let mut ships = Vec::new();
    while let Some((&length, vessel)) = rules.ships.iter().zip(&yours.ships).nth(ships.len()) {
        say(format!("\n{}\n", board::dock(rules.size, &ships)))?;
        let asked = format!("Where is the {}, of length {length}?", printable(&vessel.name));
        let understand = |text: &str| match text.to_lowercase().as_str() {
            "undo" => Ok(ships[..ships.len().saturating_sub(1)].to_vec()),
            _ => with_another(&ships, text, length, rules),
        };
        match question(&asked, ear, understand)? {
            Continue(placed) => ships = placed,
            left => return Ok(left),
        }
    }
    Ok(Continue(ships))
}

fn with_another(ships: &[Ship], text: &str, length: u8, rules: &Rules) -> Result<Vec<Ship>> {
    let (at, heading) =
        text.rsplit_once([' ', ',']).context("Give a square and a heading, such as B2 across.")?;
    let ship = Ship { heading: heading.parse()?, at: Cell::read(at, rules.size)?, length };
    let ships = [ships, &[ship]].concat();
    Fleet::new(&ships, &Rules { size: rules.size, ships: rules.ships[..ships.len()].to_vec().try_into()? })?;
    Ok(ships)
}
