//! The class page's wasm. It is a program of its own, so that no student downloads it.
#![no_main]

mod thinking;

use common::value::{Answer, plain};
use find_your_dogs::course;
use find_your_dogs::course::{Found, HandIn, MOST_BYTES};
use thinking::{SOLVERS, are_solved};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Submissions(course::Submissions);

#[wasm_bindgen]
impl Submissions {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Marks a code. Returns false, and adds nothing, while the coach needs more time: ask again.
    pub fn add(&mut self, code: String, place: String) -> bool {
        let rules = HandIn::read(&code).map(|hand_in| hand_in.work.rules()).unwrap_or_default();
        SOLVERS.with_borrow_mut(|solvers| {
            are_solved(solvers, rules).then(|| self.0.add(Found { code, place }, solvers)).is_some()
        })
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn assignments(&self) -> Answer {
        plain(&self.0.assignments())
    }

    /// On one assignment, or on all.
    #[wasm_bindgen(unchecked_return_type = "ClassReport")]
    pub fn report(&self, assignment: Option<String>) -> Answer {
        plain(&self.0.report(assignment.as_deref()))
    }

    pub fn csv(&self, assignment: Option<String>) -> String {
        self.0.report(assignment.as_deref()).csv()
    }
}

/// Throws if the text, or the class with `held` codes already, would pass a limit.
#[wasm_bindgen(js_name = findCodes, unchecked_return_type = "Found[]")]
pub fn find_codes(source: &str, text: &[u8], held: usize) -> Answer {
    plain(&find_your_dogs::course::find_codes(source, text, held)?)
}

/// Of one file or one paste.
#[wasm_bindgen(js_name = mostBytes)]
pub fn most_bytes() -> usize {
    MOST_BYTES
}
