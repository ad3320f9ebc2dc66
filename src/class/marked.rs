//! One code, marked afresh by replaying it.

use crate::SaveError;
use crate::coach::Solvers;
use crate::course::{Activity, HandIn, MarkedItem, MistakeKind};
use serde::Serialize;
use tsify::Tsify;

/// @internal
#[derive(Debug, Serialize, Tsify)]
pub struct Marked {
    /// As the student typed it.
    pub name: String,
    pub assignment: String,
    /// There is none if nobody could have won the deals.
    pub score: Option<u8>,
    /// What was set, in words.
    pub settings: String,
    /// How many hunts or questions were set, finished, won or right, and played with the coach's help.
    pub set: usize,
    pub done: usize,
    pub won: usize,
    pub assisted: usize,
    pub mistakes: Vec<Tally>,
    pub items: Vec<MarkedItem>,
    pub code: String,
    #[serde(skip)]
    pub(super) id: String,
    #[serde(skip)]
    pub(super) attempt: String,
    #[serde(skip)]
    pub(super) activity: Activity,
}

/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Tally {
    #[tsify(type = "string")]
    pub mistake: MistakeKind,
    pub title: &'static str,
    pub count: usize,
}

impl Marked {
    pub(super) fn of(code: &str, solvers: &mut Solvers) -> Result<Self, SaveError> {
        let HandIn { name, id, attempt, assignment, activity } = HandIn::read(code)?;
        let items = activity.mark(solvers)?;
        let count = |test: fn(&MarkedItem) -> bool| items.iter().filter(|item| test(item)).count();
        let tally = |mistake: MistakeKind| {
            let made = items.iter().flat_map(|item| &item.mistakes).filter(|made| made.mistake == mistake);
            Tally { mistake, title: mistake.title(), count: made.map(|made| made.count).sum() }
        };
        Ok(Self {
            name,
            assignment,
            score: activity.score_of(&items),
            settings: activity.terms(),
            set: activity.length(),
            done: count(MarkedItem::is_done),
            won: count(MarkedItem::is_success),
            assisted: count(|item| item.assisted),
            mistakes: MistakeKind::ALL.into_iter().map(tally).filter(|tally| tally.count > 0).collect(),
            items,
            code: code.into(),
            id,
            attempt,
            activity,
        })
    }

    pub fn mistake_count(&self) -> usize {
        self.mistakes.iter().map(|tally| tally.count).sum()
    }

    /// Whether `later` is the same attempt, at this stage or a later one. Without marks, only the moves can tell.
    pub(super) fn leads_to(&self, later: &Self) -> bool {
        (self.attempt == later.attempt || self.attempt.is_empty() || later.attempt.is_empty())
            && self.set == later.set
            && self.activity.leads_to(&later.activity)
    }

    /// What a decision on whose attempt this is would be about.
    pub(super) fn about_attempt(&self) -> String {
        format!("attempt {}", if self.attempt.is_empty() { &self.code } else { &self.attempt })
    }
}
