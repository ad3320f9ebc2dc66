//! The class page's wasm. It is a program of its own, so that no student downloads it.
#![no_main]

mod sentence;
mod thinking;

use common::value::{Answer, plain};
use find_your_dogs::Progress;
use find_your_dogs::class::{self, Class, ClassRecord, Reading, Work};
use serde::Serialize;
use std::cell::OnceCell;
use thinking::{solvers, think_through};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Submissions {
    class: Class,
    /// Worked out when it is first needed after a change.
    work: OnceCell<Work>,
}

/// @internal
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct FileReading {
    /// To store.
    lines: Vec<String>,
    /// How many of each the file holds, new or not.
    codes: usize,
    lists: usize,
    bots: usize,
    /// What gave nothing, in words.
    skipped: Vec<String>,
    is_class: bool,
}

#[wasm_bindgen]
impl Submissions {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Changes nothing, and throws past a limit.
    #[wasm_bindgen(unchecked_return_type = "FileReading")]
    pub fn read(&self, path: &str, bytes: &[u8]) -> Answer {
        let Reading { all, new, is_class } = self.class.read(path, bytes, false)?;
        let lines = new.iter().map(ClassRecord::line).collect();
        let mut reading = FileReading { lines, is_class, ..FileReading::default() };
        for record in all {
            match record {
                ClassRecord::Code(_) => reading.codes += 1,
                ClassRecord::List { .. } => reading.lists += 1,
                ClassRecord::Bots { .. } => reading.bots += 1,
                ClassRecord::Skipped(skipped) if !is_class => reading.skipped.push(skipped.to_string()),
                _ => {}
            }
        }
        plain(&reading)
    }

    /// Takes in a stored line. A code is marked by `think`.
    pub fn add(&mut self, line: &str) {
        self.work.take();
        self.class.add(ClassRecord::of_line(line));
    }

    /// Marks codes for about this many milliseconds.
    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn think(&mut self, ms: f64) -> Answer {
        let deadline = js_sys::Date::now() + ms;
        while self.unmarked() > 0 {
            let mut unsolved = self.class.unmarked().next().cloned().unwrap_or_default();
            while think_through(&mut unsolved, ms) == Progress::Working {
                if js_sys::Date::now() > deadline {
                    return plain(&Progress::Working);
                }
            }
            self.work.take();
            self.class.mark_next(&mut solvers().borrow_mut());
            if js_sys::Date::now() > deadline {
                return plain(&Progress::Working);
            }
        }
        plain(&Progress::Ready)
    }

    /// How many codes have yet to be marked.
    #[wasm_bindgen(getter)]
    pub fn unmarked(&self) -> usize {
        self.class.unmarked().len()
    }

    /// Matches the work to the students. Whatever needs that does it too, but it takes a while in a large class.
    #[wasm_bindgen(js_name = sortOut)]
    pub fn sort_out(&self) {
        self.work();
    }

    #[wasm_bindgen(unchecked_return_type = "Overview")]
    pub fn overview(&self) -> Answer {
        plain(&self.work().overview())
    }

    #[wasm_bindgen(unchecked_return_type = "ClassReport")]
    pub fn report(&self, assignment: &str) -> Answer {
        plain(&self.work().report(Some(assignment)))
    }

    /// Of one assignment, or of the term.
    pub fn csv(&self, assignment: Option<String>) -> String {
        assignment.map_or_else(|| self.work().term().csv(), |title| self.work().report(Some(&title)).csv())
    }

    pub fn workbook(&self, assignment: Option<String>) -> Result<Vec<u8>, JsError> {
        Ok(self.work().workbook(assignment.as_deref())?)
    }

    pub fn worksheet(&self, list: usize, assignment: &str) -> Result<String, JsError> {
        self.work().worksheet(list, Some(assignment)).map_err(|cause| JsError::new(&cause))
    }

    pub fn gradebook(&self, list: usize) -> Option<String> {
        self.work().gradebook(list)
    }

    pub fn file(&self) -> String {
        self.class.file()
    }

    #[wasm_bindgen(getter, js_name = isInAFile)]
    pub fn is_in_a_file(&self) -> bool {
        self.class.is_in_a_file()
    }

    fn work(&self) -> &Work {
        self.work.get_or_init(|| self.class.work())
    }
}

/// Of one file or one paste.
#[wasm_bindgen(js_name = mostBytes)]
pub fn most_bytes() -> usize {
    class::MOST_BYTES
}

/// Whether a file in a folder was left there by a system or an editor.
#[wasm_bindgen(js_name = isLitter)]
pub fn is_litter(path: &str) -> bool {
    class::is_litter(path)
}
