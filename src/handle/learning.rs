//! Questions, levels and practice, for our own pages.

use crate::session::Setup;
use crate::thinking::{SLICE_MS, SOLVERS, are_solved, think};
use common::value::{Answer, plain};
use find_your_dogs::Progress;
use find_your_dogs::course::{LEVELS, PracticeHistory, Question};
use find_your_dogs::progress::Attempts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Setup {
    /// The question that the settings ask, after an answer. It is undefined while the coach needs more time: ask again.
    #[wasm_bindgen(unchecked_return_type = "QuestionState | Unaskable | undefined")]
    pub fn question(&self, answer: &str) -> Answer {
        let question = match Question::of(&self.0) {
            Ok(question) => question,
            Err(refusal) => return plain(&refusal),
        };
        SOLVERS.with_borrow_mut(|solvers| {
            let solver = solvers.for_rules(question.rules());
            if question.needs_solver() && think(solver, SLICE_MS) == Progress::Working {
                return Ok(JsValue::UNDEFINED);
            }
            question.sheet(answer, solver).map_or_else(|refusal| plain(&refusal), |sheet| plain(&sheet))
        })
    }
}

/// @internal
#[wasm_bindgen(unchecked_return_type = "Level[]")]
pub fn levels() -> Answer {
    plain(&LEVELS.iter().collect::<Vec<_>>())
}

/// From the settings' seed, or else from the one that everybody shares.
///
/// @internal
#[wasm_bindgen(js_name = nextPuzzle, unchecked_return_type = "PracticeQuestion | null")]
pub fn next_puzzle(history: &str, setup: &Setup) -> Answer {
    plain(&PracticeHistory::read(history).next_puzzle(setup.0.settings.seed.clone()))
}

/// Null once there is none left. Undefined while the coach needs more time: ask again.
///
/// @internal
#[wasm_bindgen(js_name = nextMistake, unchecked_return_type = "PracticeQuestion | null | undefined")]
pub fn next_mistake(history: &str, attempts: &str) -> Answer {
    let attempts = Attempts(attempts.into());
    SOLVERS.with_borrow_mut(|solvers| {
        if !are_solved(solvers, attempts.recent().iter().map(|game| game.settings().rules)) {
            return Ok(JsValue::UNDEFINED);
        }
        plain(&PracticeHistory::read(history).next_mistake(&attempts, solvers))
    })
}
