//! Tells a saved hunt.

use crate::format::percent;
use crate::words::{self, move_name};
use anyhow::Result;
use common::console::{BAD, PROMPT, QUIET, paint, say};
use find_your_dogs::{Game, Grade, ReviewStep, Solver};

pub fn replay(game: &Game, json: bool, trace: bool) -> Result<()> {
    if trace {
        trace_again(game)?;
    }
    if json {
        return game.log().iter().try_for_each(|turn| Ok(say(serde_json::to_string(turn)?)?));
    }
    let settings = game.settings();
    // There is none for an unfinished hunt, or for settings too large to solve.
    let review = game.review(&mut Solver::new(settings.rules)).ok();
    say(format!("Seed {}\n{}\n", settings.seed, words::terms(&settings.rules)))?;
    for (index, turn) in game.log().iter().enumerate() {
        if index > 0 {
            let name = paint(PROMPT, format!("{index}. {}", turn.played.map_or("Quit".into(), move_name)));
            let graded = review.as_ref().and_then(|review| review.steps.get(index - 1));
            say(format!("\n{name}{}", graded.map(grade).unwrap_or_default()))?;
        }
        say(words::turn(turn, settings))?;
    }
    if let Some(review) = review {
        say(words::score(&review))?;
    }
    Ok(say(format!("\n{}", words::reopening(game)))?)
}

fn grade(step: &ReviewStep) -> String {
    let better = step.best.map(move_name).unwrap_or_default();
    let verdict = match step.grade {
        None => paint(QUIET, "No move could win."),
        Some(Grade::Best) => paint(QUIET, "Best."),
        Some(Grade::Slow) => format!("Slow, by {:.2} moves. Better: {better}.", step.moves_lost),
        Some(Grade::Risky) => {
            format!(
                "{} It cost {} of the chance to win. Better: {better}.",
                paint(BAD, "Risky."),
                percent(step.win_lost)
            )
        }
    };
    format!("   {verdict}")
}

/// Only a live game knows the hidden positions, so the moves are played once more.
fn trace_again(saved: &Game) -> Result<()> {
    let mut game = Game::new(saved.settings().clone());
    words::trace(&game, &game.turn());
    for turn in &saved.log()[1..] {
        match turn.played {
            Some(played) => game.play(played)?,
            None => game.quit()?,
        };
        words::trace(&game, turn);
    }
    Ok(())
}
