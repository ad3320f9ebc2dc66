//! What a teacher should look at before trusting a row. Nothing is dropped or decided for them.

use super::Student;
use crate::course::Outcome;
use catalogue::text;
use rustc_hash::FxHashMap;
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
}

pub(super) fn point_out(students: &mut [Student]) {
    students.iter_mut().for_each(by_itself);
    attempts(students);
    other_settings(students);
    same_moves(students);
}

fn by_itself(student: &mut Student) {
    let Student { copies, done, set, .. } = *student;
    let not_kept = student.items.iter().filter(|item| item.outcome == Outcome::NotKept).count();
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

fn attempts(students: &mut [Student]) {
    for group in groups(students, |student| Some((student.person(), student.assignment.clone()))) {
        for &index in group.iter().filter(|_| group.len() > 1) {
            let Student { done, set, .. } = students[index];
            let superseded =
                done < set && group.iter().any(|&other| students[other].goes_on_from(&students[index]));
            let text = if superseded {
                text!("concern.superseded").into()
            } else {
                text!("concern.attempts", attempts = group.len())
            };
            students[index].superseded = superseded;
            note(&mut students[index], ConcernKind::Attempts, text);
        }
    }
}

fn other_settings(students: &mut [Student]) {
    let mut tasks = groups(students, |student| Some((student.assignment.clone(), student.settings.clone())));
    tasks.sort_by_key(|group| (Reverse(group.len()), group[0]));
    for &index in tasks.iter().skip(1).flatten() {
        let Student { assignment, settings, .. } = &students[index];
        let assignment = if assignment.is_empty() { text!("set.untitled") } else { assignment };
        let text = text!("concern.other-settings", assignment = assignment, settings = settings);
        note(&mut students[index], ConcernKind::OtherSettings, text);
    }
}

fn same_moves(students: &mut [Student]) {
    for group in groups(students, |student| student.fingerprint.clone()) {
        let mut people: Vec<_> =
            group.iter().map(|&index| (students[index].person(), students[index].name.clone())).collect();
        people.sort();
        people.dedup_by(|one, other| one.0 == other.0);
        for &index in group.iter().filter(|_| people.len() > 1) {
            let own = students[index].person();
            let others = people.iter().filter(|(person, _)| *person != own).map(|(_, name)| name.as_str());
            let mut names = others.take(MOST_NAMES).collect::<Vec<_>>().join(", ");
            if let more @ 1.. = (people.len() - 1).saturating_sub(MOST_NAMES) {
                names = text!("concern.and-more", names = names, more = more);
            }
            note(&mut students[index], ConcernKind::SameMoves, text!("concern.same-moves", names = names));
        }
    }
}

/// The indices of the students who share each key.
fn groups<K: Hash + Eq>(students: &[Student], key: impl Fn(&Student) -> Option<K>) -> Vec<Vec<usize>> {
    let mut groups = FxHashMap::<K, Vec<usize>>::default();
    for (index, key) in students.iter().enumerate().filter_map(|(index, one)| Some((index, key(one)?))) {
        groups.entry(key).or_default().push(index);
    }
    groups.into_values().collect()
}

fn note(student: &mut Student, kind: ConcernKind, text: String) {
    student.concerns.push(Concern { kind, text });
}
