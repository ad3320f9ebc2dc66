//! Turns the named mistakes of the player's own hunts into questions.

use crate::Mistake;
use crate::coach::Solvers;
use crate::course::QuestionKind;
use crate::progress::Attempts;

/// Without this limit, one wild hunt would make dozens of questions.
const MOST_FROM_A_HUNT: usize = 3;

/// The position before each, with what to ask about it. The latest hunt comes first.
pub(super) fn mistakes(attempts: Attempts, solvers: &mut Solvers) -> Vec<(String, QuestionKind, Mistake)> {
    let mut made = Vec::new();
    for game in attempts.recent().iter().rev() {
        let Ok(review) = game.brief_review(solvers.for_rules(game.settings().rules)) else { continue };
        let named = review.steps.iter().enumerate().filter_map(|(moves, step)| Some((moves, step.mistake?)));
        for (moves, mistake) in named.take(MOST_FROM_A_HUNT) {
            made.push((game.position_after(moves).save(), QuestionKind::about(mistake), mistake));
        }
    }
    made
}
