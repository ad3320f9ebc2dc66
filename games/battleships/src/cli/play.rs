//! Battles, one after another, until the player leaves.

use crate::opponent::{Deed, Opponent};
use crate::question::{Ear, Leaving, Step, question};
use crate::{board, placing};
use anyhow::Result;
use battleships::{Cell, Phase, Size, View};
use common::Seed;
use common::console::{BOLD, paint, printable, say, yes_or_no};
use common::keyboard::is_interrupted;
use std::ops::ControlFlow::{Break, Continue};

const HELP: &str = "Type a square such as B7, or a row and a column such as 2 7. \
    `surrender` ends the battle, and `quit` leaves.";

pub fn play(opponent: &mut impl Opponent, mut seed: Seed) -> Result<()> {
    let mut told = Vec::new();
    let leaving = loop {
        if is_interrupted() {
            break Leaving::OnPurpose;
        }
        let view = opponent.view();
        if view.phase != Phase::Placing {
            tell(&view, &told)?;
        }
        told = view.news.clone();
        let step = match view.phase {
            Phase::Waiting | Phase::TheirTurn => Continue(opponent.wait()?),
            Phase::Placing => {
                insist(opponent, |ear| Ok(placing::arrange(&view, &seed, ear)?.map_continue(Deed::Place)))?
            }
            Phase::YourTurn => insist(opponent, |ear| choose_shot(view.rules.size, ear))?,
            Phase::Won | Phase::Lost => {
                seed = seed.next();
                let answer = question("Rematch? (y/n)", &mut || opponent.listen(), yes_or_no)?;
                match answer {
                    Continue(true) if opponent.rematch()? => Continue(()),
                    Break(Leaving::Overtaken) => Continue(()),
                    _ => Break(Leaving::OnPurpose),
                }
            }
        };
        if let Break(leaving @ (Leaving::OnPurpose | Leaving::InputEnded)) = step {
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
fn insist(opponent: &mut impl Opponent, choose: impl Fn(Ear) -> Result<Step<Deed>>) -> Result<Step<()>> {
    loop {
        match choose(&mut || opponent.listen())? {
            Continue(deed) => match opponent.act(deed)? {
                Some(refusal) => say(refusal)?,
                None => return Ok(Continue(())),
            },
            Break(leaving) => return Ok(Break(leaving)),
        }
    }
}

fn choose_shot(size: Size, ear: Ear) -> Result<Step<Deed>> {
    question("Your shot? (such as B7, or help)", ear, |text| match text.to_lowercase().as_str() {
        "" | "?" | "help" => anyhow::bail!(HELP),
        "surrender" | "resign" => Ok(Deed::Resign),
        _ => Ok(Deed::Fire(Cell::read(text, size)?)),
    })
}
