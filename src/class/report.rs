//! One assignment's hand-ins, scores, mistakes and notes.

use super::attempts::Attempts;
use super::concerns::{self, Concern, ConcernKind, note};
use super::intake::name_in;
use super::marked::Marked;
use super::mistakes::{self, CommonMistake};
use super::notice::{ClassAction, removal};
use super::questions::{self, QuestionTally};
use super::record::{Counted, Found, Skipped};
use super::students::{Name, Owner};
use super::work::{Entry, Work, about};
use crate::{SaveError, course::activity::mean};
use catalogue::text;
use rustc_hash::FxHashSet;
use serde::Serialize;
use std::{fmt, ptr};
use tsify::Tsify;

/// @internal
#[derive(Serialize, Tsify)]
pub struct ClassReport<'a> {
    /// In the order in which they were found.
    pub students: Vec<HandInRow<'a>>,
    /// The one that most students made comes first.
    pub mistakes: Vec<CommonMistake>,
    /// Of a quiz, a chapter or puzzles with a seed.
    pub questions: Vec<QuestionTally>,
    pub mean: Option<u8>,
    /// Who has not handed in.
    pub missing: Vec<String>,
    /// These two belong to no assignment, so every report has them all.
    pub unreadable: Vec<Unreadable>,
    pub skipped: Vec<&'a Skipped>,
}

/// @internal
#[derive(Serialize, Tsify)]
pub struct HandInRow<'a> {
    #[serde(flatten)]
    pub marked: &'a Marked,
    /// The name of the student whose it is. That is the typed one, unless a roster or a sender has another.
    pub student: &'a str,
    pub id: Option<&'a str>,
    /// How often the code was found.
    pub copies: usize,
    /// Whether the student went on, and handed the same work in again.
    pub superseded: bool,
    /// Whether it is in the class's figures.
    pub counts: bool,
    pub concerns: Vec<Concern>,
    pub actions: Vec<ClassAction>,
    #[serde(skip)]
    pub(super) owner: &'a Owner,
    #[serde(skip)]
    position: usize,
}

/// @internal
#[derive(Serialize, Tsify)]
pub struct Unreadable {
    pub place: String,
    /// If that much of the code can be read.
    pub name: Option<String>,
    pub text: &'static str,
    #[serde(skip)]
    pub(super) about: String,
}

impl HandInRow<'_> {
    pub fn label(&self) -> String {
        self.id.map_or(self.student.into(), |id| format!("{} ({id})", self.student))
    }
}

impl Work {
    /// On one assignment, or on all. A row's notes are about its own assignment either way.
    pub fn report(&self, title: Option<&str>) -> ClassReport<'_> {
        let attempts = self.attempts();
        let wanted =
            (0..self.assignments.len()).filter(|&it| title.is_none_or(|title| title == self.assignments[it]));
        let mut students = Vec::new();
        let mut missing = Vec::new();
        for assignment in wanted {
            let entries = self.entries.iter().enumerate().filter(|(_, entry)| entry.assignment == assignment);
            let mut rows: Vec<_> = entries
                .filter_map(|(position, entry)| self.row(position, &attempts[&(&entry.owner, assignment)]))
                .collect();
            concerns::point_out(&mut rows);
            students.extend(rows);
            let is_missing = |index: &usize| {
                title.is_some() && !attempts.contains_key(&(&Owner::Student(*index), assignment))
            };
            missing.extend(
                self.present()
                    .into_iter()
                    .filter(is_missing)
                    .map(|it| self.students.all[it].identity.label()),
            );
        }
        students.sort_by_key(|row| row.position);
        let counted: Vec<_> = students.iter().filter(|row| row.counts).collect();
        ClassReport {
            mistakes: mistakes::commonest(&counted),
            questions: questions::tallies(&counted),
            mean: mean(counted.iter().filter_map(|row| row.marked.score), 0),
            students,
            missing,
            unreadable: self.unreadable(),
            skipped: self
                .skipped
                .iter()
                .filter(|skipped| !self.is_removed(&about_skipped(skipped)))
                .collect(),
        }
    }

    /// A bot's mark has none.
    fn row(&self, position: usize, attempts: &Attempts) -> Option<HandInRow<'_>> {
        let entry = &self.entries[position];
        let marked = entry.marked.as_deref()?;
        let student = match entry.owner {
            Owner::Student(index) => Some(&self.students.all[index]),
            Owner::Doubtful(..) => None,
        };
        let identity = student.map_or(&entry.claimed, |student| &student.identity);
        let superseded = !attempts.latest.iter().any(|latest| ptr::eq(*latest, entry));
        // Attempts that share only a name may be two students', so none of them is left out of the figures.
        let is_known = student.is_some_and(|student| student.is_listed)
            || attempts.latest.iter().all(|attempt| !attempt.claimed.keys.is_empty());
        let mut row = HandInRow {
            marked,
            student: &identity.name,
            id: identity.id(),
            copies: entry.copies,
            superseded,
            counts: ptr::eq(attempts.counting, entry) || (!superseded && !is_known),
            concerns: Vec::new(),
            actions: Vec::new(),
            owner: &entry.owner,
            position,
        };
        let count = attempts.latest.len();
        if superseded {
            note(&mut row, ConcernKind::Attempts, text!("concern.superseded").into());
        } else if count > 1 {
            let text = match (is_known, self.counted) {
                (false, _) => text!("concern.attempts", attempts = count),
                (true, Counted::Best) => text!("concern.best-attempt", attempts = count),
                (true, Counted::First) => text!("concern.first-attempt", attempts = count),
            };
            note(&mut row, ConcernKind::Attempts, text);
            if entry.claimed.keys.is_empty() {
                row.actions.push(ClassAction::for_a_namesake(marked.about_attempt(), &entry.claimed));
            }
        }
        if student.is_none() {
            note(&mut row, ConcernKind::Unmatched, text!("concern.unmatched").into());
        } else {
            self.other_name(entry).into_iter().for_each(|text| note(&mut row, ConcernKind::OtherName, text));
        }
        let label = text!("class.hand-in", whose = row.label(), assignment = self.title(entry.assignment));
        row.actions.extend(student.map(|_| ClassAction::doubting(&entry.about, &label)));
        row.actions.push(removal(entry.about.clone(), label));
        Some(row)
    }

    /// A note, if the name in a code is nothing like its student's, and the teacher has not said whose it is.
    pub(super) fn other_name(&self, entry: &Entry) -> Option<String> {
        let (Some(marked), Owner::Student(index)) = (&entry.marked, &entry.owner) else { return None };
        let student = &self.students.all[*index].identity;
        let is_explained = marked.name == student.name
            || self.decisions.contains_key(&entry.about)
            || entry.sender.is_none() && marked.id.is_empty()
            || Name::new(&marked.name).is_like(&Name::new(&student.name));
        (!is_explained).then(|| text!("concern.other-name", name = marked.name, place = entry.place))
    }

    /// For people, who can't read an empty one.
    pub(super) fn title(&self, assignment: usize) -> &str {
        Some(&*self.assignments[assignment])
            .filter(|title| !title.is_empty())
            .unwrap_or(text!("class.untitled"))
    }

    pub(super) fn unreadable(&self) -> Vec<Unreadable> {
        let names: FxHashSet<&str> =
            self.entries.iter().filter_map(|it| Some(&*it.marked.as_ref()?.name)).collect();
        let mut seen = FxHashSet::default();
        let unreadable = |(Found { code, place, sender, .. }, cause): &(Found, SaveError)| {
            let name = name_in(code);
            let text = match cause {
                SaveError::LaterVersion(_) => text!("class.later-version"),
                SaveError::Impossible => text!("class.impossible"),
                _ if name.as_deref().is_some_and(|name| names.contains(name)) => {
                    text!("class.damaged-beside-whole")
                }
                _ => text!("class.damaged"),
            };
            let sender = sender.as_ref().map(|sender| sender.identity.label());
            let place = sender
                .as_ref()
                .map_or(place.clone(), |sender| text!("class.from", place = place, sender = sender));
            Unreadable { about: about("code", &[code, &sender.unwrap_or_default()]), place, name, text }
        };
        let all = self.refused.iter().map(unreadable);
        all.filter(|it| seen.insert(it.about.clone()) && !self.is_removed(&it.about)).collect()
    }
}

pub(super) fn about_skipped(Skipped { place, sender, text }: &Skipped) -> String {
    about("skipped", &[place, sender.as_deref().unwrap_or_default(), text])
}

impl Skipped {
    /// Its place and its sender.
    pub fn label(&self) -> String {
        self.sender
            .as_ref()
            .map_or(self.place.clone(), |sender| text!("class.from", place = self.place, sender = sender))
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {}", self.label(), self.text)
    }
}
