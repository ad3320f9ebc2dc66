//! What the teacher is asked about whose work is whose.

use super::notice::{ClassAction, ClassNotice, removal};
use super::students::Owner;
use super::work::{Entry, Work};
use catalogue::text;
use common::text::listed;
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::Tsify;

/// @internal
#[derive(Serialize, Tsify)]
pub struct Doubt {
    #[serde(flatten)]
    pub notice: ClassNotice,
    /// For giving it to a student who is not among the actions.
    pub about: String,
}

impl Work {
    pub(super) fn other_names(&self) -> impl Iterator<Item = ClassNotice> {
        self.entries.iter().filter_map(|entry| {
            let (Owner::Student(index), Some(text)) = (&entry.owner, self.other_name(entry)) else {
                return None;
            };
            let student = self.students.all[*index].identity.label();
            let whose = text!("class.hand-in", whose = student, assignment = self.title(entry.assignment));
            Some(ClassNotice { actions: vec![ClassAction::doubting(&entry.about, &whose)], whose, text })
        })
    }

    pub(super) fn doubts(&self) -> Vec<Doubt> {
        let mut unmatched = BTreeMap::<_, (&[usize], Vec<&Entry>)>::new();
        for entry in &self.entries {
            if let Owner::Doubtful(about, candidates) = &entry.owner {
                unmatched.entry(about).or_insert((candidates, Vec::new())).1.push(entry);
            }
        }
        let choices = |about: &str, whose: &str, candidates: &[usize]| -> Vec<_> {
            let students = candidates.iter().map(|&index| &self.students.all[index]);
            let present = students.filter(|student| !self.is_removed(&student.row()));
            present
                .map(|it| ClassAction::settling(it.identity.label(), about, whose, it.identity.clone()))
                .collect()
        };
        let attempts = self.attempts();
        let work = unmatched.into_iter().map(|(about, (candidates, entries))| {
            let (claimed, whose) = (&entries[0].claimed, entries[0].claimed.label());
            let mut titles: Vec<_> = entries.iter().map(|entry| self.title(entry.assignment)).collect();
            titles.dedup();
            let mut text = text!("class.whose", assignments = listed(titles, ", "), place = entries[0].place);
            // It is no proof, but it is what the teacher would look up.
            for &index in candidates
                .iter()
                .filter(|&&it| attempts.contains_key(&(&Owner::Student(it), entries[0].assignment)))
            {
                let (student, assignment) =
                    (self.students.all[index].identity.label(), self.title(entries[0].assignment));
                text =
                    format!("{text} {}", text!("class.has-work", student = student, assignment = assignment));
            }
            let mut actions = choices(about, &whose, candidates);
            actions.push(ClassAction::adding(text!("class.new-student"), about, claimed, about));
            actions.push(removal(about.clone(), whose.clone()));
            Doubt { notice: ClassNotice { whose, text, actions }, about: about.clone() }
        });
        let present = self.present();
        let look_alikes = self.students.look_alikes().into_iter().filter_map(|(index, mut others)| {
            others.retain(|other| present.binary_search(other).is_ok());
            let student = &self.students.all[index];
            let (about, whose) = (&student.about, student.identity.label());
            let mut actions = choices(about, &whose, &others);
            actions.push(ClassAction::adding(text!("class.different"), about, &student.identity, about));
            let notice = ClassNotice { whose, text: text!("class.look-alike").into(), actions };
            let is_open = present.binary_search(&index).is_ok() && !self.decisions.contains_key(about);
            (is_open && !others.is_empty()).then(|| Doubt { notice, about: about.clone() })
        });
        work.chain(look_alikes).collect()
    }
}
