//! What the page shows of the whole class: the term, the doubts, the files, and what the teacher can do about each.

use super::doubts::Doubt;
use super::layout::Layout;
use super::notice::{ClassAction, ClassNotice, removable, removal, undoable};
use super::record::Counted;
use super::report::about_skipped;
use super::students::Identity;
use super::term::Term;
use super::work::Work;
use catalogue::text;
use serde::Serialize;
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
