//! Making a quiz, for the teachers' pages. The package does not export it.

use crate::setup::Setup;
use crate::thinking::solvers;
use common::value::{Answer, plain};
use find_your_dogs::Seed;
use find_your_dogs::course::{Activity, Question, QuizEntry};
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

/// Throws the cause, and the question, if they make no quiz.
///
/// @internal
#[wasm_bindgen(js_name = quizCode)]
pub fn quiz_code(
    #[wasm_bindgen(unchecked_param_type = "QuizEntry[]")] entries: JsValue,
) -> Result<String, JsError> {
    Ok(QuizEntry::quiz(&from_value::<Vec<_>>(entries)?)?.code())
}

#[wasm_bindgen]
impl Setup {
    #[wasm_bindgen(js_name = quizEntries, unchecked_return_type = "QuizEntry[]")]
    pub fn quiz_entries(&self) -> Answer {
        plain(&QuizEntry::all_in(&self.0))
    }

    /// The settings that ask a question on this idea, which its quiz lacks.
    pub fn suggestion(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Idea")] idea: JsValue,
    ) -> Result<Option<String>, JsError> {
        let taken: Vec<_> =
            QuizEntry::all_in(&self.0).iter().filter_map(|entry| entry.question().ok()).collect();
        let idea: find_your_dogs::course::Idea = from_value(idea)?;
        let found = idea.question(&Seed::random().unwrap_or_default(), &taken, &mut solvers().borrow_mut());
        Ok(found.map(|question| question.query()))
    }

    /// Of the one question that it names, if that can be asked.
    #[wasm_bindgen(js_name = answerKey, unchecked_return_type = "AnswerKey | null")]
    pub fn answer_key(&self) -> Answer {
        plain(&Question::of(&self.0).and_then(|question| question.key(&mut solvers().borrow_mut())).ok())
    }

    /// Whether SCORM has room for a student's work.
    #[wasm_bindgen(js_name = fitsGradebook)]
    pub fn fits_gradebook(&self) -> Result<bool, JsError> {
        Ok(
            !matches!(Activity::new(&self.0)?, Some(Activity::Questions(questions)) if !questions.fits_gradebook()),
        )
    }
}
