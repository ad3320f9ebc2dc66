//! What a teacher should look at before trusting a row. Nothing is dropped or decided for them.

use super::HandInRow;
use crate::course::Outcome;
use catalogue::text;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use std::{cmp::Reverse, hash::Hash};
use tsify::Tsify;

const MOST_NAMES: usize = 3;

/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Concern {
    pub kind: ConcernKind,
    pub text: String,
}

/// @internal
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ConcernKind {
    Repeated,
    Unfinished,
    NotKept,
    Attempts,
    OtherSettings,
    SameMoves,
    Unmatched,
    OtherName,
}

/// The rows are those of one assignment.
pub(super) fn point_out(students: &mut [HandInRow]) {
    students.iter_mut().for_each(by_itself);
    other_settings(students);
    same_moves(students);
}

fn by_itself(student: &mut HandInRow) {
    let (copies, done, set) = (student.copies, student.marked.done, student.marked.set);
    let not_kept = student.marked.items.iter().filter(|item| item.outcome == Outcome::NotKept).count();
    if copies > 1 {
        note(student, ConcernKind::Repeated, text!("concern.repeated", times = copies));
    }
    if done < set {
        note(student, ConcernKind::Unfinished, text!("concern.unfinished", done = done, set = set));
    }
    if not_kept > 0 {
        note(student, ConcernKind::NotKept, text!("concern.not-kept", count = not_kept));
    }
}

fn other_settings(students: &mut [HandInRow]) {
    // Work that has not begun may not show all its settings.
    let mut tasks = groups(students, |it| (!it.marked.items.is_empty()).then(|| it.marked.settings.clone()));
    tasks.sort_by_key(|group| (Reverse(group.len()), group[0]));
    for task in tasks.iter().skip(1) {
        for &index in task {
            let [settings, usual] = [index, tasks[0][0]].map(|index| &students[index].marked.settings);
            let text =
                text!("concern.other-settings", settings = settings, others = tasks[0].len(), usual = usual);
            note(&mut students[index], ConcernKind::OtherSettings, text);
        }
    }
}

fn same_moves(students: &mut [HandInRow]) {
    // The same questions have the same right answers, so there only the attempt's mark shows a copy.
    let mark =
        |it: &HandInRow| (!it.marked.attempt.is_empty()).then(|| it.marked.attempt.clone().into_bytes());
    for group in groups(students, |it| it.marked.activity.fingerprint().or_else(|| mark(it))) {
        let mut owners = FxHashSet::default();
        let people: Vec<_> =
            group.iter().copied().filter(|&index| owners.insert(students[index].owner.clone())).collect();
        for &index in group.iter().filter(|_| people.len() > 1) {
            let others =
                people.iter().map(|&other| &students[other]).filter(|it| it.owner != students[index].owner);
            let mut names = others.take(MOST_NAMES).map(HandInRow::label).collect::<Vec<_>>().join(", ");
            if let more @ 1.. = (people.len() - 1).saturating_sub(MOST_NAMES) {
                names = text!("concern.and-more", names = names, more = more);
            }
            note(&mut students[index], ConcernKind::SameMoves, text!("concern.same-moves", names = names));
        }
    }
}

/// The indices of the students who share each key.
fn groups<K: Hash + Eq>(students: &[HandInRow], key: impl Fn(&HandInRow) -> Option<K>) -> Vec<Vec<usize>> {
    let mut groups = FxHashMap::<K, Vec<usize>>::default();
    for (index, key) in students.iter().enumerate().filter_map(|(index, one)| Some((index, key(one)?))) {
        groups.entry(key).or_default().push(index);
    }
    groups.into_values().collect()
}

pub(super) fn note(student: &mut HandInRow, kind: ConcernKind, text: String) {
    student.concerns.push(Concern { kind, text });
}
