//! A class's records, sorted out: who the students are, and whose each hand-in is.

use super::Class;
use super::entries::Arrival;
use super::list::List;
use super::marked::Marked;
use super::record::{ClassRecord, Counted, Decision, Found, Sender, Skipped};
use super::students::{Identity, Owner, Students};
use crate::SaveError;
use common::save::checksum;
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Default)]
pub struct Work {
    pub(super) students: Students,
    /// In the order of their titles.
    pub(super) assignments: Vec<String>,
    /// In the order in which they were found.
    pub(super) entries: Vec<Entry>,
    pub(super) lists: Vec<ListFile>,
    /// For each set of bots' marks: its title, and what removing it is about.
    pub(super) bots: Vec<(String, String)>,
    pub(super) refused: Vec<(Found, SaveError)>,
    pub(super) skipped: Vec<Skipped>,
    /// Each with its label, by what it is about.
    pub(super) decisions: BTreeMap<String, (String, Decision)>,
    pub(super) counted: Counted,
}

/// A hand-in, or a bot's mark.
pub(super) struct Entry {
    /// What a decision on it is about.
    pub about: String,
    pub marked: Option<Rc<Marked>>,
    /// In hundredths.
    pub score: Option<u32>,
    pub assignment: usize,
    pub owner: Owner,
    /// Who it says that it is from.
    pub claimed: Identity,
    pub sender: Option<Sender>,
    pub place: String,
    pub copies: usize,
}

pub(super) struct ListFile {
    pub file: String,
    pub list: List,
    /// The student of each row that has one.
    pub students: Vec<usize>,
    /// What removing it is about.
    pub about: String,
}

/// What removing something is about. It is the same in every copy of the class.
pub(super) fn about(kind: &str, content: &[&str]) -> String {
    let content = content.join("\n");
    format!("{kind} {}-{:x}", content.len(), u32::from_le_bytes(checksum(content.as_bytes())))
}

impl Class {
    pub fn work(&self) -> Work {
        let mut work = Work::default();
        for record in &self.records {
            match record {
                ClassRecord::Decided { about, label, decision: Some(decision) } => {
                    work.decisions.insert(about.clone(), (label.clone(), decision.clone()));
                }
                ClassRecord::Decided { about, .. } => _ = work.decisions.remove(about),
                ClassRecord::Counts { attempt } => work.counted = *attempt,
                _ => {}
            }
        }
        let mut arrivals = Vec::new();
        let mut bots = Vec::new();
        for record in &self.records {
            match record {
                ClassRecord::Code(found) => match &self.codes[&found.code] {
                    Some(Ok(marked)) => arrivals.push(Arrival {
                        marked: Some(marked),
                        score: marked.score.map(|score| u32::from(score) * 100),
                        title: marked.assignment.clone(),
                        sender: found.sender.clone(),
                        place: &found.place,
                        copies: found.copies,
                    }),
                    Some(Err(cause)) => work.refused.push((found.clone(), *cause)),
                    None => {}
                },
                ClassRecord::Skipped(skipped) => work.skipped.push(skipped.clone()),
                ClassRecord::List { file, text } => work.add_list(file, text),
                ClassRecord::Bots { file, seed, scores }
                    if !work.is_removed(&about("bots", &[file, seed])) =>
                {
                    // Marking again on the same seed takes the earlier marks' place.
                    bots.retain(|(earlier, _)| *earlier != (file, seed));
                    bots.push(((file, seed), scores));
                }
                _ => {}
            }
        }
        for &((file, seed), scores) in &bots {
            let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
            let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
            let is_taken = arrivals.iter().any(|arrival| arrival.title == stem);
            let title = if is_taken { format!("{stem} ({seed})") } else { stem.into() };
            arrivals.extend(scores.iter().map(|(identity, score)| Arrival {
                marked: None,
                score: *score,
                title: title.clone(),
                sender: Some(Sender { identity: identity.clone(), is_certain: true }),
                place: file,
                copies: 1,
            }));
            work.bots.push((title, about("bots", &[file, seed])));
        }
        work.add_entries(&arrivals);
        work.skipped.extend(work.for_other_assignments());
        work
    }
}

impl Work {
    pub(super) fn is_removed(&self, about: &str) -> bool {
        self.decisions.get(about).is_some_and(|(_, decision)| *decision == Decision::Removed)
    }

    /// Those who have not been removed. Without a roster, that leaves out anyone whose work has all been removed.
    pub(super) fn present(&self) -> Vec<usize> {
        let owners: FxHashSet<_> = self.entries.iter().map(|entry| &entry.owner).collect();
        let is_present = |index: &usize| {
            let student = &self.students.all[*index];
            (student.is_listed || owners.contains(&Owner::Student(*index)))
                && !self.is_removed(&student.row())
        };
        (0..self.students.all.len()).filter(is_present).collect()
    }

    fn add_list(&mut self, file: &str, text: &str) {
        let about = about("list", &[text]);
        let is_wanted = !self.is_removed(&about) && self.lists.iter().all(|known| known.about != about);
        let Some(list) = is_wanted.then(|| List::read(text)).flatten() else { return };
        let rows: Vec<_> = list.students().map(|(_, identity)| identity).collect();
        let students =
            self.students.add_list(self.lists.len(), &rows, &|about| chosen(&self.decisions, about));
        self.lists.push(ListFile { file: file.into(), list, students, about });
    }
}

pub(super) fn chosen(decisions: &BTreeMap<String, (String, Decision)>, about: &str) -> Option<Identity> {
    match decisions.get(about)? {
        (_, Decision::BelongsTo(identity)) => Some(identity.clone()),
        _ => None,
    }
}
