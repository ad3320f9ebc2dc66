//! Battles, one after another, until the player leaves.

use crate::opponent::{Deed, Opponent};
use crate::{board, placing};
use anyhow::Result;
use battleships::{Cell, Phase, Size, View};
use common::Seed;
use common::console::{BOLD, ask, paint, printable, say, yes_or_no};

const HELP: &str = "Type a square such as B7, or a row and a column such as 2 7. \
    `surrender` ends the battle, and `quit` leaves.";

enum Choice {
    Do(Deed),
    Quit,
}

pub fn play(opponent: &mut impl Opponent, mut seed: Seed) -> Result<()> {
    let mut told = Vec::new();
    let on_purpose = loop {
        let view = opponent.view();
        if view.phase != Phase::Placing {
            tell(&view, &told)?;
        }
        told = view.news.clone();
        let is_playing = match view.phase {
            Phase::Waiting | Phase::TheirTurn => opponent.wait().map(|()| Some(true))?,
            Phase::Placing => match placing::arrange(&view, &seed)? {
                Some(ships) => opponent.act(Deed::Place(ships))?.map_or(Ok(()), say).map(|()| Some(true))?,
                None => None,
            },
            Phase::YourTurn => take_turn(opponent, view.rules.size)?,
            Phase::Won | Phase::Lost => {
                seed = seed.next();
                Some(ask("Rematch? (y/n)", yes_or_no)? == Some(true) && opponent.rematch()?)
            }
        };
        if is_playing != Some(true) {
            break is_playing.is_some();
        }
    };
    opponent.leave(on_purpose)?;
    Ok(say("Fair winds.")?)
}

fn tell(view: &View, told: &[battleships::News]) -> Result<()> {
    if view.phase == Phase::YourTurn || view.phase.is_over() {
        say(format!("\n{}\n", board::both(view)))?;
    }
    for news in view.news.iter().filter(|news| !told.contains(news)) {
        say(printable(&news.text))?;
    }
    if view.phase != Phase::YourTurn {
        say(paint(BOLD, printable(&view.message)))?;
    }
    Ok(())
}

/// Whether the player plays on. The end of input gives nothing.
fn take_turn(opponent: &mut impl Opponent, size: Size) -> Result<Option<bool>> {
    loop {
        match ask("Your shot? (such as B7, or help)", |text| understand(text, size))? {
            Some(Choice::Do(deed)) => match opponent.act(deed)? {
                Some(refusal) => say(refusal)?,
                None => return Ok(Some(true)),
            },
            Some(Choice::Quit) => return Ok(Some(false)),
            None => return Ok(None),
        }
    }
}

fn understand(text: &str, size: Size) -> Result<Choice> {
    Ok(match text.to_lowercase().as_str() {
        "" | "?" | "help" => anyhow::bail!(HELP),
        "surrender" | "resign" => Choice::Do(Deed::Resign),
        "quit" | "exit" => Choice::Quit,
        _ => Choice::Do(Deed::Fire(Cell::read(text, size)?)),
    })
}
