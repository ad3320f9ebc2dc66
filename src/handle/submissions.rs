//! The class page's wasm. It is a program of its own, so that no student downloads it.
#![no_main]

mod sentence;
mod thinking;

use common::value::{Answer, plain};
use find_your_dogs::course::{self, Found, HandIn, MOST_BYTES};
use find_your_dogs::{Progress, Rules};
use std::collections::VecDeque;
use thinking::{solvers, think_through};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Submissions {
    marked: course::Submissions,
    /// Each with the rules that have yet to be solved for it.
    unmarked: VecDeque<(Found, Vec<Rules>)>,
}

#[wasm_bindgen]
impl Submissions {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// It is marked by `think`.
    pub fn add(&mut self, code: String, place: String) {
        let rules = HandIn::read(&code).map(|hand_in| hand_in.activity.rules()).unwrap_or_default();
        self.unmarked.push_back((Found { code, place }, rules));
    }

    /// Marks codes for about this many milliseconds.
    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn think(&mut self, ms: f64) -> Answer {
        let deadline = js_sys::Date::now() + ms;
        while let Some((found, unsolved)) = self.unmarked.front_mut() {
            if js_sys::Date::now() > deadline {
                return plain(&Progress::Working);
            }
            if think_through(unsolved, ms) == Progress::Ready {
                self.marked.add(found.clone(), &mut solvers().borrow_mut());
                self.unmarked.pop_front();
            }
        }
        plain(&Progress::Ready)
    }

    /// How many codes have yet to be marked.
    #[wasm_bindgen(getter)]
    pub fn unmarked(&self) -> usize {
        self.unmarked.len()
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn assignments(&self) -> Answer {
        plain(&self.marked.assignments())
    }

    /// On one assignment, or on all.
    #[wasm_bindgen(unchecked_return_type = "ClassReport")]
    pub fn report(&self, assignment: Option<String>) -> Answer {
        plain(&self.marked.report(assignment.as_deref()))
    }

    pub fn csv(&self, assignment: Option<String>) -> String {
        self.marked.report(assignment.as_deref()).csv()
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
