//! Turns the named mistakes of the player's own hunts into questions.

use crate::coach::Solvers;
use crate::course::QuestionKind;
use crate::progress::{Attempts, Day};
use crate::{Coach, Game, Mistake};

/// Without this limit, one wild hunt would make dozens of questions.
const MOST_FROM_A_HUNT: usize = 3;
/// Each must be reviewed before the first question shows.
const MOST_STORED_HUNTS: usize = 20;

/// The hunts to draw on: those in the statistics, latest first, and then the stored ones, seeded or unfinished.
pub fn own_hunts(attempts: Attempts, stored: &[String]) -> Vec<Game> {
    let mut hunts = attempts.recent();
    hunts.reverse();
    // A question about an unfinished hunt is help with it, which a daily hunt or its author may rule out.
    let may_help = |game: &Game| {
        game.is_over() || (game.settings().coach == Coach::Always && Day::of(&game.settings().seed).is_none())
    };
    let stored = stored.iter().filter_map(|line| Game::load(line).ok()).filter(may_help);
    hunts.extend(stored.take(MOST_STORED_HUNTS));
    hunts
}

/// The position before each, with what to ask about it.
pub(super) fn mistakes(hunts: Vec<Game>, solvers: &mut Solvers) -> Vec<(String, QuestionKind, Mistake)> {
    let mut made = Vec::new();
    for mut game in hunts {
        // Only a hunt that is over has a review. This is a copy.
        _ = game.quit();
        let Ok(review) = game.brief_review(solvers.for_rules(game.settings().rules)) else { continue };
        let named = review.steps.iter().enumerate().filter_map(|(moves, step)| Some((moves, step.mistake?)));
        for (moves, mistake) in named.take(MOST_FROM_A_HUNT) {
            made.push((game.position_after(moves).save(), QuestionKind::about(mistake), mistake));
        }
    }
    made
}
