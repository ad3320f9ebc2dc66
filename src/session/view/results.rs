//! An activity's results: a row for each hunt or question, and the way to hand them in.

use crate::Phase;
use crate::course::{Activity, HandIn, HuntResult, MarkedItem, Outcome};
use crate::session::Session;
use catalogue::{Value, sentence};
use serde::Serialize;
use tsify::Tsify;

/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ResultsView {
    #[tsify(type = "'hunt' | 'question'")]
    pub item: &'static str,
    pub rows: Vec<ResultRow>,
    pub to_go: usize,
    pub score: Option<u8>,
    pub has_unscored: bool,
    /// How many hunts have lost their moves.
    pub not_kept: usize,
    pub assignment: Option<String>,
    /// Their name and ID, as typed.
    pub student: String,
    pub student_id: String,
    pub may_start_afresh: bool,
    /// There once the student asks to hand in.
    pub hand_in: Option<HandInView>,
}

/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ResultRow {
    pub cells: Vec<Value>,
    pub has_review: bool,
}

/// It has neither until a name is typed.
///
/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct HandInView {
    pub code: Option<String>,
    /// What is wrong with the name or the ID.
    pub fault: Option<Value>,
}

impl Session {
    pub(super) fn results_view(&self, is_handing_in: bool) -> Option<ResultsView> {
        let activity = self.activity.as_ref()?;
        let items = activity.mark(&mut self.solvers.borrow_mut()).unwrap_or_default();
        let (item, rows) = match activity {
            Activity::Hunts(hunts) => ("hunt", hunts.results.iter().zip(&items).map(hunt_row).collect()),
            Activity::Questions(_) => ("question", items.iter().map(question_row).collect()),
        };
        Some(ResultsView {
            item,
            rows,
            to_go: activity.to_go(),
            score: activity.score(),
            has_unscored: activity.scores().contains(&None),
            not_kept: items.iter().filter(|item| item.outcome == Outcome::NotKept).count(),
            assignment: self.setup.assignment.clone(),
            student: self.author().name.into(),
            student_id: self.author().id.into(),
            may_start_afresh: self.may_start_afresh(),
            hand_in: self.hand_in_view().filter(|_| is_handing_in),
        })
    }

    pub(in crate::session) fn hand_in_view(&self) -> Option<HandInView> {
        let author = self.author();
        Some(match HandIn::new(author, &self.setup, self.activity.as_ref()?, Some(&self.game)) {
            Ok(hand_in) => HandInView { code: Some(hand_in.code()), fault: None },
            Err(fault) => HandInView { code: None, fault: (!author.name.is_empty()).then(|| fault.into()) },
        })
    }
}

/// With the score that it was given, even if this release would give another.
fn hunt_row((result, item): (&HuntResult, &MarkedItem)) -> ResultRow {
    let ending = match result.phase {
        Phase::Won => sentence!("outcome.won"),
        Phase::Caught => sentence!("outcome.caught"),
        Phase::Deported => sentence!("outcome.deported"),
        Phase::OutOfTime => sentence!("outcome.out-of-time"),
        Phase::Quit | Phase::Playing => sentence!("outcome.quit"),
    };
    let ending = if result.assisted { sentence!("results.assisted", ending = ending) } else { ending };
    let score = result.score.map_or(sentence!("results.not-scored").into(), Value::from);
    ResultRow {
        cells: vec![ending.into(), result.moves.into(), score],
        has_review: item.review.is_some() && result.moves > 0,
    }
}

fn question_row(item: &MarkedItem) -> ResultRow {
    let answer = match item.mistakes.first() {
        Some(made) => sentence!("results.wrong", mistake = made.mistake.name()),
        None => sentence!("outcome.right"),
    };
    ResultRow { cells: vec![answer.into(), item.score.unwrap_or_default().into()], has_review: true }
}
