//! Battles, one after another, until the player leaves.

use crate::opponent::{Deed, Opponent};
use crate::question::{Leaving, Step, question};
use crate::{board, placing};
use anyhow::Result;
use battleships::{Cell, Phase, Size, View};
use common::Seed;
use common::console::{BOLD, ask, paint, printable, say, yes_or_no};
use std::ops::ControlFlow::{Break, Continue};

const HELP: &str = "Type a square such as B7, or a row and a column such as 2 7. \
    `surrender` ends the battle, and `quit` leaves.";

pub fn play(opponent: &mut impl Opponent, mut seed: Seed) -> Result<()> {
    let mut told = Vec::new();
    let leaving = loop {
        let view = opponent.view();
        if view.phase != Phase::Placing {
            tell(&view, &told)?;
        }
        told = view.news.clone();
        let step = match view.phase {
            Phase::Waiting | Phase::TheirTurn => Continue(opponent.wait()?),
            Phase::Placing => {
                insist(opponent, || Ok(placing::arrange(&view, &seed)?.map_continue(Deed::Place)))?
            }
            Phase::YourTurn => insist(opponent, || choose_shot(view.rules.size))?,
            Phase::Won | Phase::Lost => {
                seed = seed.next();
                let is_agreed = ask("Rematch? (y/n)", yes_or_no)? == Some(true) && opponent.rematch()?;
                if is_agreed { Continue(()) } else { Break(Leaving::OnPurpose) }
            }
        };
        if let Break(leaving) = step {
            break leaving;
        }
    };
    opponent.leave(leaving)?;
    Ok(say("Fair winds.")?)
}

fn tell(view: &View, told: &[battleships::News]) -> Result<()> {
    if view.phase == Phase::YourTurn || view.phase.is_over() {
        say(format!("\n{}\n", board::both(view)))?;
    }
    for news in view.news.iter().filter(|news| !told.contains(news)) {
        say(printable(&news.text))?;
    }
    let message = paint(BOLD, printable(&view.message));
    match view.phase {
        Phase::YourTurn => {}
        // Nothing reads the keyboard until the other side has moved.
        Phase::Waiting | Phase::TheirTurn => say(format!("{message} (Ctrl+C leaves.)"))?,
        _ => say(message)?,
    }
    Ok(())
}

/// Asks until a deed is accepted.
fn insist(opponent: &mut impl Opponent, choose: impl Fn() -> Result<Step<Deed>>) -> Result<Step<()>> {
    loop {
        match choose()? {
            Continue(deed) => match opponent.act(deed)? {
                Some(refusal) => say(refusal)?,
                None => return Ok(Continue(())),
            },
            Break(leaving) => return Ok(Break(leaving)),
        }
    }
}

fn choose_shot(size: Size) -> Result<Step<Deed>> {
    question("Your shot? (such as B7, or help)", |text| match text.to_lowercase().as_str() {
        "" | "?" | "help" => anyhow::bail!(HELP),
        "surrender" | "resign" => Ok(Deed::Resign),
        _ => Ok(Deed::Fire(Cell::read(text, size)?)),
    })
}
