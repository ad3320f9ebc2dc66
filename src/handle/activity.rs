//! An activity's record, marked and handed in, for our own pages. Undefined means that the coach needs more time: ask again.

use crate::session::Setup;
use crate::thinking::{SOLVERS, are_solved};
use common::value::{Answer, plain};
use find_your_dogs::course::{HandIn, MarkedItem, Quiz, Work};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct QuizProgress {
    /// The settings that ask each, as in an address.
    questions: Vec<String>,
    results: Vec<MarkedItem>,
    to_go: usize,
    score: Option<u8>,
    record: String,
    /// Whether it was begun under other settings.
    is_outdated: bool,
}

#[wasm_bindgen]
impl Setup {
    /// Each hunt or question in a record, marked.
    #[wasm_bindgen(unchecked_return_type = "MarkedItem[] | undefined")]
    pub fn items(&self, record: &str) -> Answer {
        let work = Work::of(&self.0, record)?;
        SOLVERS.with_borrow_mut(|solvers| {
            if are_solved(solvers, work.rules()) {
                plain(&work.mark(solvers)?)
            } else {
                Ok(JsValue::UNDEFINED)
            }
        })
    }

    /// Throws if the name won't do.
    #[wasm_bindgen(js_name = handIn)]
    pub fn hand_in(&self, record: &str, name: &str) -> Result<String, JsError> {
        Ok(HandIn::new(name, &self.0, Work::of(&self.0, record)?)?.code())
    }

    /// How the set questions stand, after an answer to the one with that index. Without a record they begin afresh.
    /// Null if none are set.
    #[wasm_bindgen(unchecked_return_type = "QuizProgress | null | undefined")]
    pub fn quiz(&self, record: Option<String>, index: usize, answer: &str) -> Answer {
        let Some(question_set) = self.0.question_set.filter(|_| self.0.save.is_none()) else {
            return Ok(JsValue::NULL);
        };
        let mut quiz = match record {
            Some(record) => Quiz::load(&record)?,
            None => Quiz::new(question_set, &self.0)?,
        };
        SOLVERS.with_borrow_mut(|solvers| {
            if !are_solved(solvers, quiz.rules()) {
                return Ok(JsValue::UNDEFINED);
            }
            quiz.answer(index, answer, solvers);
            let (questions, record, is_outdated) = (quiz.questions(), quiz.save(), !quiz.is_as_set(&self.0));
            let work = Work::from(quiz);
            let results = work.mark(solvers)?;
            let score = work.score(&results).filter(|_| !results.is_empty());
            let to_go = questions.len() - results.len();
            plain(&QuizProgress { questions, results, to_go, score, record, is_outdated })
        })
    }
}
