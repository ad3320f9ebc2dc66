//! A class's hand-ins, marked afresh. The class page and `find-your-dogs collect` both show this.

mod concerns;
mod find;
mod mistakes;
mod spreadsheet;
mod student;

pub use concerns::ConcernKind;
pub use find::{Found, MOST_BYTES, find_codes};
pub use student::Student;

use super::hand_in::code::name_in;
use crate::SaveError;
use crate::coach::Solvers;
use crate::course::HandIn;
use catalogue::text;
use mistakes::CommonMistake;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use tsify::Tsify;

#[derive(Default)]
pub struct Submissions {
    students: Vec<Student>,
    refused: Vec<(Found, SaveError)>,
    /// Each code so far, with its place among the students if it could be marked.
    seen: FxHashMap<String, Option<usize>>,
}

/// @internal
#[derive(Debug, Serialize, Tsify)]
pub struct ClassReport {
    /// In the order in which they were found.
    pub students: Vec<Student>,
    /// The one that most students made comes first.
    pub mistakes: Vec<CommonMistake>,
    pub unreadable: Vec<Unreadable>,
    pub mean: Option<u8>,
}

/// @internal
#[derive(Debug, Serialize, Tsify)]
pub struct Unreadable {
    pub place: String,
    /// If that much of the code can be read.
    pub name: Option<String>,
    pub text: &'static str,
}

impl Submissions {
    pub fn add(&mut self, found: Found, solvers: &mut Solvers) {
        if let Some(&seen) = self.seen.get(&found.code) {
            return seen.into_iter().for_each(|index| self.students[index].copies += 1);
        }
        let marked = HandIn::read(&found.code).and_then(|hand_in| Student::of(hand_in, &found.code, solvers));
        self.seen.insert(found.code.clone(), marked.is_ok().then_some(self.students.len()));
        match marked {
            Ok(student) => self.students.push(student),
            Err(cause) => self.refused.push((found, cause)),
        }
    }

    /// Their titles, in the order in which they were found.
    pub fn assignments(&self) -> Vec<&str> {
        let mut seen = FxHashSet::default();
        self.students.iter().map(|student| &*student.assignment).filter(|title| seen.insert(*title)).collect()
    }

    /// On one assignment, or on all.
    pub fn report(&self, assignment: Option<&str>) -> ClassReport {
        let is_wanted = |student: &&Student| assignment.is_none_or(|title| title == student.assignment);
        let mut students: Vec<_> = self.students.iter().filter(is_wanted).cloned().collect();
        concerns::point_out(&mut students);
        let counted: Vec<_> = students.iter().filter(|student| !student.superseded).collect();
        let names: FxHashSet<&str> = self.students.iter().map(|student| student.name.as_str()).collect();
        let unreadable = self.refused.iter().map(|(Found { code, place }, cause)| {
            let name = name_in(code);
            let text = match cause {
                SaveError::LaterVersion(_) => text!("class.later-version"),
                SaveError::Impossible => text!("class.impossible"),
                _ if name.as_deref().is_some_and(|name| names.contains(name)) => {
                    text!("class.damaged-beside-whole")
                }
                _ => text!("class.damaged"),
            };
            Unreadable { place: place.clone(), name, text }
        });
        ClassReport {
            mistakes: mistakes::commonest(&counted),
            unreadable: unreadable.collect(),
            mean: super::activity::mean(counted.iter().filter_map(|student| student.score), 0),
            students,
        }
    }
}
