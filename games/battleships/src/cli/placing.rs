//! Places a fleet, automatically or by hand.

use crate::board;
use anyhow::{Context, Result, bail};
use battleships::{Cell, Dock, Fleet, Rules, Ship, View};
use common::Seed;
use common::console::{ask, printable, say};

enum Choice {
    Keep,
    Shuffle,
    ByHand,
    Quit,
}

/// Nothing, if the player leaves first.
pub fn arrange(view: &View, seed: &Seed) -> Result<Option<Vec<Ship>>> {
    let mut dock = Dock::new(&view.rules, seed);
    loop {
        say(format!("\n{}\n", board::dock(view.rules.size, dock.ships())))?;
        match ask("Keep this fleet, shuffle it, or place it by hand? (keep/shuffle/hand) [keep]", understand)?
        {
            Some(Choice::Keep) => return Ok(Some(dock.ships().to_vec())),
            Some(Choice::Shuffle) => dock.shuffle(),
            Some(Choice::ByHand) => match by_hand(view)? {
                Some(ships) => dock.arrange(ships)?,
                None => return Ok(None),
            },
            Some(Choice::Quit) | None => return Ok(None),
        }
    }
}

fn understand(text: &str) -> Result<Choice> {
    Ok(match text.to_lowercase().as_str() {
        "" | "k" | "keep" | "y" | "yes" | "auto" => Choice::Keep,
        "s" | "shuffle" | "n" | "no" => Choice::Shuffle,
        "h" | "hand" | "by hand" => Choice::ByHand,
        "q" | "quit" | "exit" => Choice::Quit,
        _ => bail!("Please answer keep, shuffle or hand."),
    })
}

fn by_hand(View { rules, yours, .. }: &View) -> Result<Option<Vec<Ship>>> {
    say("Give each ship's top or left square, then across or down: B2 across. `undo` takes one back.")?;
    let mut ships = Vec::new();
    while let Some((&length, vessel)) = rules.ships.iter().zip(&yours.ships).nth(ships.len()) {
        say(format!("\n{}\n", board::dock(rules.size, &ships)))?;
        let question = format!("Where is the {}, of length {length}?", printable(&vessel.name));
        let understand = |text: &str| match text.to_lowercase().as_str() {
            "undo" => Ok(Some(ships[..ships.len().saturating_sub(1)].to_vec())),
            "quit" | "exit" => Ok(None),
            _ => with_another(&ships, text, length, rules).map(Some),
        };
        let Some(placed) = ask(&question, understand)?.flatten() else { return Ok(None) };
        ships = placed;
    }
    Ok(Some(ships))
}

fn with_another(ships: &[Ship], text: &str, length: u8, rules: &Rules) -> Result<Vec<Ship>> {
    let (at, heading) =
        text.rsplit_once([' ', ',']).context("Give a square and a heading, such as B2 across.")?;
    let ship = Ship { heading: heading.parse()?, at: Cell::read(at, rules.size)?, length };
    let ships = [ships, &[ship]].concat();
    Fleet::new(&ships, &Rules { size: rules.size, ships: rules.ships[..ships.len()].to_vec().try_into()? })?;
    Ok(ships)
}
