//! How a player has done lately: the trend of their scores, and their commonest mistake.

use super::Attempts;
use crate::Mistake;
use crate::coach::Solvers;
use serde::Serialize;
use tsify::Tsify;

/// With fewer, a trend would be one hunt against another.
const FEWEST_FOR_A_TREND: usize = 4;

/// @internal
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct RecentScores {
    /// Of the latest hunts, oldest first.
    pub scores: Vec<u8>,
    /// The mean scores of the earlier half of them, and of the later half.
    pub trend: Option<[u8; 2]>,
    /// With the number of times that it was made in them.
    pub commonest: Option<(Mistake, u32)>,
}

impl RecentScores {
    pub fn of(attempts: Attempts, solvers: &mut Solvers) -> Self {
        let mut scores = Vec::new();
        let mut mistakes = Vec::new();
        for game in attempts.recent() {
            if let Ok(review) = game.brief_review(solvers.for_rules(game.settings().rules)) {
                scores.push(review.score);
                mistakes.extend(review.steps.iter().filter_map(|step| step.mistake));
            }
        }
        let (earlier, later) = scores.split_at(scores.len() / 2);
        let trend = (scores.len() >= FEWEST_FOR_A_TREND).then(|| [earlier, later].map(mean));
        let counted =
            |&kind: &Mistake| (kind, mistakes.iter().filter(|&&other| other == kind).count() as u32);
        // Of equals, this is the one made last.
        let commonest = mistakes.iter().map(counted).max_by_key(|&(_, count)| count);
        Self { scores, trend, commonest }
    }
}

fn mean(scores: &[u8]) -> u8 {
    let sum: usize = scores.iter().copied().map(usize::from).sum();
    ((2 * sum + scores.len()) / (2 * scores.len())) as u8
}
