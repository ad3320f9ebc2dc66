//! What the page shows of the whole class: the term, the doubts, the files, and what the teacher can do about each.

use super::layout::Layout;
use super::record::{ClassRecord, Counted, Decision};
use super::report::about_skipped;
use super::students::{Identity, Key, Name, Owner};
use super::term::Term;
use super::work::{Entry, Work};
use catalogue::text;
use common::text::listed;
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::Tsify;

/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Overview<'a> {
    pub term: Term<'a>,
    /// For each of the term's students.
    pub removals: Vec<ClassAction>,
    pub identities: Vec<&'a Identity>,
    /// The assignments that are the marks of bots, and so have no hand-ins to show.
    pub bots: Vec<&'a str>,
    pub has_roster: bool,
    pub counted: Counted,
    pub doubts: Vec<Doubt>,
    pub lists: Vec<ListView<'a>>,
    pub unreadable: Vec<ClassNotice>,
    pub skipped: Vec<ClassNotice>,
    /// Work that may be on the wrong row, in any assignment.
    pub other_names: Vec<ClassNotice>,
    /// What the teacher has settled or removed.
    pub decisions: Vec<ClassNotice>,
}

/// A button, and the record that it adds.
///
/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassAction {
    pub label: String,
    /// Whether it gives some work to a known student, whom the label names.
    pub is_match: bool,
    pub record: ClassRecord,
}

/// @internal
#[derive(Serialize, Tsify)]
pub struct ClassNotice {
    pub whose: String,
    pub text: String,
    pub actions: Vec<ClassAction>,
}

/// @internal
#[derive(Serialize, Tsify)]
pub struct Doubt {
    #[serde(flatten)]
    pub notice: ClassNotice,
    /// For giving it to a student who is not among the actions.
    pub about: String,
}

/// @internal
#[derive(Serialize, Tsify)]
pub struct ListView<'a> {
    #[serde(flatten)]
    pub notice: ClassNotice,
    #[tsify(type = "'moodle' | 'canvas' | null")]
    pub platform: Option<&'static str>,
    /// The assignment that a worksheet is for, where that can be told.
    pub assignment: Option<&'a str>,
}

impl ClassAction {
    fn settling(label: String, about: &str, whose: &str, student: Identity) -> Self {
        let is_match = label == student.label();
        let decision = Some(Decision::BelongsTo(student));
        Self {
            label,
            is_match,
            record: ClassRecord::Decided { about: about.into(), label: whose.into(), decision },
        }
    }

    /// Makes a student of their own, whom no name alone will match.
    fn adding(label: &str, about: &str, claimed: &Identity, key: &str) -> Self {
        let keys = [Key::Added(key.into())].into_iter().chain(claimed.keys.clone()).collect();
        Self::settling(label.into(), about, &claimed.label(), Identity { name: claimed.name.clone(), keys })
    }

    pub(super) fn doubting(about: &str, label: &str) -> Self {
        let record = ClassRecord::Decided {
            about: about.into(),
            label: label.into(),
            decision: Some(Decision::InDoubt),
        };
        Self { label: text!("class.not-theirs").into(), is_match: false, record }
    }

    /// It is the same second student each week.
    pub(super) fn for_a_namesake(about: String, claimed: &Identity) -> Self {
        Self::adding(text!("class.namesake"), &about, claimed, Name::new(&claimed.name).key())
    }
}

pub(super) fn removal(about: String, label: String) -> ClassAction {
    let record = ClassRecord::Decided { about, label, decision: Some(Decision::Removed) };
    ClassAction { label: text!("class.remove").into(), is_match: false, record }
}

fn removable(whose: String, text: impl Into<String>, about: String) -> ClassNotice {
    ClassNotice { actions: vec![removal(about, whose.clone())], whose, text: text.into() }
}

impl Work {
    pub fn overview(&self) -> Overview<'_> {
        let students: Vec<_> = self.present().into_iter().map(|index| &self.students.all[index]).collect();
        let unreadable = self.unreadable().into_iter().map(|code| {
            let whose = code.name.map_or(code.place.clone(), |name| format!("{name} ({})", code.place));
            removable(whose, code.text, code.about)
        });
        let skipped = self
            .skipped
            .iter()
            .map(|it| (it, about_skipped(it)))
            .filter(|(_, about)| !self.is_removed(about));
        Overview {
            term: self.term(),
            removals: students.iter().map(|it| removal(it.row(), it.identity.label())).collect(),
            identities: students.iter().map(|student| &student.identity).collect(),
            bots: self.bots.iter().map(|(title, _)| &**title).collect(),
            has_roster: self.has_roster(),
            counted: self.counted,
            doubts: self.doubts(),
            other_names: self.other_names().collect(),
            lists: self.list_views(),
            unreadable: unreadable.collect(),
            skipped: skipped.map(|(it, about)| removable(it.label(), &it.text, about)).collect(),
            decisions: self
                .decisions
                .iter()
                .map(|(about, (label, decision))| undoable(about, label, decision))
                .collect(),
        }
    }

    fn other_names(&self) -> impl Iterator<Item = ClassNotice> {
        self.entries.iter().filter_map(|entry| {
            let (Owner::Student(index), Some(text)) = (&entry.owner, self.other_name(entry)) else {
                return None;
            };
            let student = self.students.all[*index].identity.label();
            let whose = text!("class.hand-in", whose = student, assignment = self.title(entry.assignment));
            Some(ClassNotice { actions: vec![ClassAction::doubting(&entry.about, &whose)], whose, text })
        })
    }

    fn doubts(&self) -> Vec<Doubt> {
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

    /// The lists, in the order that `worksheet` and `gradebook` number them, and then the marks of bots.
    fn list_views(&self) -> Vec<ListView<'_>> {
        let lists = self.lists.iter().map(|it| {
            let count = it.list.students().count();
            let (platform, text) = match it.list.layout {
                Layout::Worksheet(_) => (Some("moodle"), text!("class.worksheet", count = count)),
                Layout::Gradebook { .. } => (Some("canvas"), text!("class.gradebook", count = count)),
                _ => (None, text!("class.list", count = count)),
            };
            let assignment = self.assignment_of(it).map(|assignment| &*self.assignments[assignment]);
            ListView { notice: removable(it.file.clone(), text, it.about.clone()), platform, assignment }
        });
        let bots = self.bots.iter().map(|(title, about)| ListView {
            notice: removable(title.clone(), text!("class.bots"), about.clone()),
            platform: None,
            assignment: None,
        });
        lists.chain(bots).collect()
    }
}

fn undoable(about: &str, whose: &str, decision: &Decision) -> ClassNotice {
    let text = match decision {
        Decision::Removed => text!("class.removed").into(),
        Decision::InDoubt => text!("class.doubted").into(),
        Decision::BelongsTo(student) if student.is_added() => text!("class.added").into(),
        Decision::BelongsTo(student) => text!("class.settled", student = student.label()),
    };
    let record = ClassRecord::Decided { about: about.into(), label: whose.into(), decision: None };
    ClassNotice {
        whose: whose.into(),
        text,
        actions: vec![ClassAction { label: text!("class.undo").into(), is_match: false, record }],
    }
}
