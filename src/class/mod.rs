//! A class's hand-ins, marked afresh and matched to its students. The class page and `find-your-dogs collect` both show this.
//!
//! Files become [`ClassRecord`]s, which are all that is stored. Everything else is worked out from them.

mod attempts;
mod concerns;
mod doubts;
mod entries;
mod export;
mod intake;
mod layout;
mod list;
mod marked;
mod mistakes;
mod notice;
mod overview;
pub mod platform;
mod questions;
mod record;
mod report;
mod students;
mod table;
mod term;
mod work;

pub use concerns::ConcernKind;
pub use intake::{MOST_BYTES, decode, is_litter};
pub use overview::Overview;
pub use record::{ClassRecord, Counted, Decision, Skipped};
pub use report::{ClassReport, HandInRow, Unreadable};
pub use term::Term;
pub use work::Work;

use crate::coach::Solvers;
use crate::course::HandIn;
use crate::{ParseError, Rules, SaveError};
use marked::Marked;
use rustc_hash::{FxHashMap, FxHashSet};
use std::{collections::VecDeque, rc::Rc};

#[derive(Default)]
pub struct Class {
    records: Vec<ClassRecord>,
    held: FxHashSet<ClassRecord>,
    /// Each different code, with its marking once it has one.
    codes: FxHashMap<String, Option<Result<Rc<Marked>, SaveError>>>,
    /// Each with the rules that marking it needs. Those that need the same are together, so that none is solved twice.
    unmarked: VecDeque<(Vec<Rules>, String)>,
}

/// What a file holds.
pub struct Reading {
    pub all: Vec<ClassRecord>,
    /// Those that the class lacks, so that adding a file again changes nothing.
    pub new: Vec<ClassRecord>,
    /// Whether it is a saved class.
    pub is_class: bool,
}

impl Class {
    /// Changes nothing. `path` may name the folders that the file is in, with slashes.
    pub fn read(&self, path: &str, bytes: &[u8], is_roster: bool) -> Result<Reading, ParseError> {
        let all = intake::read(path, bytes, is_roster)?;
        let codes = all.iter().filter_map(|record| match record {
            ClassRecord::Code(found) if !self.codes.contains_key(&found.code) => Some(&found.code),
            _ => None,
        });
        if self.codes.len() + codes.collect::<FxHashSet<_>>().len() > intake::MOST_CODES {
            return Err(intake::too_many(path));
        }
        let new = all.iter().filter(|record| !self.held.contains(record)).cloned().collect();
        Ok(Reading { all, new, is_class: record::is_file(bytes) })
    }

    /// A code is left out of the class's work until it has been marked.
    pub fn add(&mut self, record: ClassRecord) {
        if let ClassRecord::Code(found) = &record
            && !self.codes.contains_key(&found.code)
        {
            self.codes.insert(found.code.clone(), None);
            let mut rules =
                HandIn::read(&found.code).map(|hand_in| hand_in.activity.rules()).unwrap_or_default();
            rules.dedup();
            let last_alike = self.unmarked.iter().rposition(|(other, _)| *other == rules);
            self.unmarked
                .insert(last_alike.map_or(self.unmarked.len(), |last| last + 1), (rules, found.code.clone()));
        }
        self.held.insert(record.clone());
        self.records.push(record);
    }

    /// For each code that has yet to be marked, in order, the rules that it needs solved.
    pub fn unmarked(&self) -> impl ExactSizeIterator<Item = &Vec<Rules>> {
        self.unmarked.iter().map(|(rules, _)| rules)
    }

    /// Returns whether there was a code to mark.
    pub fn mark_next(&mut self, solvers: &mut Solvers) -> bool {
        let Some((_, code)) = self.unmarked.pop_front() else { return false };
        let marked = Marked::of(&code, solvers).map(Rc::new);
        self.codes.insert(code, Some(marked));
        true
    }

    /// The whole class, to open elsewhere.
    pub fn file(&self) -> String {
        record::write_file(&self.records)
    }

    pub fn is_in_a_file(&self) -> bool {
        self.records.last().is_none_or(|last| *last == ClassRecord::Saved)
    }
}
