//! Which of a student's hand-ins for one assignment counts.

use super::record::Counted;
use super::students::Owner;
use super::work::{Entry, Work};
use rustc_hash::FxHashMap;

/// One owner's entries for one assignment.
pub struct Attempts<'a> {
    /// The latest stage of each attempt, in the order in which the attempts were first found.
    pub latest: Vec<&'a Entry>,
    pub counting: &'a Entry,
}

impl Work {
    /// By owner and assignment.
    pub(super) fn attempts(&self) -> FxHashMap<(&Owner, usize), Attempts<'_>> {
        let mut all = FxHashMap::default();
        for entry in &self.entries {
            let first = || Attempts { latest: Vec::new(), counting: entry };
            all.entry((&entry.owner, entry.assignment)).or_insert_with(first).add(entry, self.counted);
        }
        all
    }
}

impl<'a> Attempts<'a> {
    fn add(&mut self, entry: &'a Entry, counted: Counted) {
        let leads_to = |one: &Entry, later: &Entry| {
            one.marked.as_ref().zip(later.marked.as_ref()).is_some_and(|(one, later)| one.leads_to(later))
        };
        match self.latest.iter().position(|known| leads_to(known, entry)) {
            Some(attempt) => self.latest[attempt] = entry,
            None if self.latest.iter().any(|known| leads_to(entry, known)) => {}
            None => self.latest.push(entry),
        }
        let best = self.latest.iter().rev().max_by_key(|attempt| attempt.score);
        self.counting = best.filter(|_| counted == Counted::Best).unwrap_or(&self.latest[0]);
    }
}
