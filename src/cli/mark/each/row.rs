//! One student's result. Hunts that their bot left unplayed count as lost, and score 0.

use super::students::Student;
use find_your_dogs::bots::{Cause, Fault};
use serde::{Deserialize, Serialize};

/// The part of a single bot's report that a row needs.
#[derive(Default, Deserialize)]
pub struct Marked {
    pub games: u32,
    pub wins: u32,
    pub score: Option<f64>,
    pub mistakes: Vec<Habit>,
    pub warning: Option<String>,
    pub fault: Option<Fault>,
    /// To standard error.
    #[serde(skip)]
    pub printed: String,
}

impl Marked {
    /// `deal` is the first hunt's code.
    pub fn unplayed(cause: &Cause, deal: &str) -> Self {
        Self { fault: Some(Fault::new(cause, 1, 1, deal.into())), ..Self::default() }
    }

    pub fn warn(&mut self, warning: String) {
        self.warning =
            Some(self.warning.take().map_or(warning.clone(), |first| format!("{first} {warning}")));
    }
}

#[derive(Deserialize, Serialize)]
pub struct Habit {
    pub mistake: String,
    pub title: String,
    pub meaning: String,
    pub count: u32,
    pub hunts: u32,
    pub example: Example,
}

#[derive(Deserialize, Serialize)]
pub struct Example {
    pub hunt: u32,
    #[serde(rename = "move")]
    pub played: usize,
    pub code: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Row {
    #[serde(flatten)]
    pub student: Student,
    /// The file that was run.
    pub file: Option<String>,
    /// How many hunts were set, and how many the bot finished.
    pub games: u32,
    pub played: u32,
    pub wins: u32,
    /// There is none for a bot that never ran, or where the marking was interrupted.
    pub win_rate: Option<f64>,
    /// There is none where the settings are too large to solve, or where the marking was interrupted.
    pub score: Option<f64>,
    pub mistakes: Vec<Habit>,
    pub warning: Option<String>,
    pub fault: Option<Fault>,
    /// To standard error.
    #[serde(skip)]
    pub printed: String,
}

impl Row {
    pub fn new(student: Student, file: Option<String>, marked: Marked, games: u32) -> Self {
        let Marked { games: played, wins, score, mistakes, warning, fault, printed } = marked;
        let row = Self {
            student,
            file,
            games,
            played,
            wins,
            win_rate: None,
            score: None,
            mistakes,
            warning,
            fault,
            printed,
        };
        if row.is_interrupted() {
            return row;
        }
        let share = |count: u32| f64::from(count) / f64::from(games);
        Self {
            win_rate: (row.cause() != Some("not-started")).then(|| share(wins)),
            score: score.map(|score| score * share(played)).or((played == 0).then_some(0.0)),
            ..row
        }
    }

    pub fn is_interrupted(&self) -> bool {
        self.cause() == Some("interrupted")
    }

    fn cause(&self) -> Option<&str> {
        self.fault.as_ref().map(|fault| &*fault.cause)
    }
}
