//! One row of the class's table.

use super::concerns::Concern;
use crate::SaveError;
use crate::coach::Solvers;
use crate::course::{HandIn, MarkedItem, MistakeKind};
use serde::Serialize;
use tsify::Tsify;

/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Student {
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
    /// How often the code was found.
    pub copies: usize,
    /// Whether the student went on, and handed the same work in again. It is then left out of the class's figures.
    pub superseded: bool,
    pub concerns: Vec<Concern>,
    pub code: String,
    #[serde(skip)]
    pub(super) fingerprint: Option<Vec<u8>>,
}

/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Tally {
    #[tsify(type = "string")]
    pub mistake: MistakeKind,
    pub title: &'static str,
    pub count: usize,
}

impl Student {
    pub(super) fn of(hand_in: HandIn, code: &str, solvers: &mut Solvers) -> Result<Self, SaveError> {
        let HandIn { name, assignment, activity } = hand_in;
        let items = activity.mark(solvers)?;
        let count = |test: fn(&MarkedItem) -> bool| items.iter().filter(|item| test(item)).count();
        let tally = |mistake: MistakeKind| {
            let made = items.iter().flat_map(|item| &item.mistakes).filter(|made| made.mistake == mistake);
            Tally { mistake, title: mistake.title(), count: made.count() }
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
            copies: 1,
            superseded: false,
            concerns: Vec::new(),
            code: code.into(),
            fingerprint: activity.fingerprint(),
        })
    }

    pub fn mistake_count(&self) -> usize {
        self.mistakes.iter().map(|tally| tally.count).sum()
    }

    pub(super) fn goes_on_from(&self, earlier: &Self) -> bool {
        let is_same = |(one, other): (&MarkedItem, &MarkedItem)| {
            (&one.review, &one.answer) == (&other.review, &other.answer)
        };
        self.done > earlier.done
            && self.settings == earlier.settings
            && self.items.iter().zip(&earlier.items).take(earlier.done).all(is_same)
    }

    /// The same for a name however it was typed.
    pub(super) fn person(&self) -> String {
        self.name.to_lowercase().split_whitespace().collect()
    }
}
