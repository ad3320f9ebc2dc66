//! What our own pages show of the coach, beyond the handle's answers.

use crate::{game::Game, thinking::SOLVERS};
use common::value::{self, Answer, plain};
use find_your_dogs::coach::{Explanation, Who};
use find_your_dogs::progress::{Attempts, RecentScores};
use find_your_dogs::{Hint, States};
use wasm_bindgen::prelude::*;

/// On a copy of one hunt. The page asks the hunt itself for help first, which marks it as assisted.
///
/// @internal
#[wasm_bindgen]
pub struct Coaching(pub(super) Game);

#[wasm_bindgen]
impl Coaching {
    /// What was known of a state after so many moves: of the dogs, and of Jarnaby.
    #[wasm_bindgen(unchecked_return_type = "Explanation[]")]
    pub fn why(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] state: JsValue,
        moves: usize,
    ) -> Answer {
        plain(&self.0.game.why(value::parse(&state)?, moves)?.to_vec())
    }

    /// The three steps of a hint. The last is its move's reason.
    #[wasm_bindgen(unchecked_return_type = "Explanation[]")]
    pub fn nudges(&mut self) -> Answer {
        let hint = self.0.with_solver(find_your_dogs::Game::hint)?;
        let steps = hint.map(|Hint { nudges: [clue, places], reason, .. }| {
            vec![
                clue,
                places,
                Explanation { text: reason, who: Who::Dogs, states: States::default(), heard: None },
            ]
        });
        plain(&steps.unwrap_or_default())
    }

    /// One for each step of the review.
    #[wasm_bindgen(unchecked_return_type = "Remark[]")]
    pub fn remarks(&mut self) -> Answer {
        let review = self.0.with_solver(|game, solver| game.review(solver))?;
        plain(&review.steps.into_iter().map(|step| step.remark).collect::<Vec<_>>())
    }

    #[wasm_bindgen(unchecked_return_type = "RecentScores")]
    pub fn form(&self, attempts: &str) -> Answer {
        plain(&SOLVERS.with_borrow_mut(|solvers| RecentScores::of(&Attempts(attempts.into()), solvers)))
    }
}
