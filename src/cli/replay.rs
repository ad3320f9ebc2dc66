//! Tells a saved hunt.

use crate::format::wrapped;
use crate::words::{self, move_name};
use anyhow::Result;
use catalogue::text;
use common::console::{BAD, PROMPT, QUIET, paint, say};
use common::text::listed;
use find_your_dogs::coach::Verdict;
use find_your_dogs::{Game, ReviewStep, Solver};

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
    say(format!("{}\n{}\n", text!("terms.seed", seed = settings.seed), words::terms(&settings.rules)))?;
    for (index, turn) in game.log().iter().enumerate() {
        if index > 0 {
            let name = paint(
                PROMPT,
                format!("{index}. {}", turn.played.map_or(text!("move.quit").into(), move_name)),
            );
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

/// The verdict and its points, and on a line of its own the reason.
fn grade(ReviewStep { remark, mistake, .. }: &ReviewStep) -> String {
    let verdict = match (mistake, remark.verdict) {
        (Some(mistake), _) => paint(BAD, mistake.title()),
        (_, Verdict::Best) => paint(QUIET, text!("verdict.best")),
        (_, Verdict::Sound) => text!("verdict.sound").into(),
        (_, Verdict::Costly) => paint(BAD, text!("verdict.costly")),
        _ => paint(QUIET, text!("verdict.ungraded")),
    };
    let verdict = match remark.points.total() {
        0 => verdict,
        count => text!("replay.points", count = count, verdict = verdict),
    };
    format!("   {verdict}\n{}", paint(QUIET, wrapped(&listed(&remark.text, ""))))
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
