//! One student's result. Hunts that their bot left unplayed count as lost, and score 0.

use super::submission::{Submission, name_of};
use catalogue::text;
use common::console::printable;
use find_your_dogs::bots::Fault;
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
    pub name: String,
    /// The file that was run.
    pub file: Option<String>,
    /// How many hunts were set, and how many the bot finished.
    pub games: u32,
    pub played: u32,
    pub wins: u32,
    pub win_rate: f64,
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
    pub fn new(submission: &Submission, marked: Marked, printed: String, games: u32) -> Self {
        let Marked { games: played, wins, score, mistakes, warning, mut fault } = marked;
        let has_crashed = |fault: &&mut Fault| matches!(&*fault.cause, "exited" | "not-started");
        if let Some((fault, error)) = fault.as_mut().filter(has_crashed).zip(error_in(&printed)) {
            fault.message = format!("{} {}", fault.message, printable(&error));
        }
        let is_interrupted = fault.as_ref().is_some_and(|fault| fault.cause == "interrupted");
        let file = submission.program.as_ref().ok().map(|(file, _)| name_of(file));
        let doubt = file
            .as_ref()
            .filter(|_| !submission.rivals.is_empty())
            .map(|file| text!("each.passed-over", file = file, others = submission.rivals.join(", ")));
        let warning =
            [warning, doubt].into_iter().flatten().reduce(|first, second| format!("{first} {second}"));
        let share = f64::from(played) / f64::from(games);
        Self {
            name: submission.name.clone(),
            file,
            games,
            played,
            wins,
            win_rate: f64::from(wins) / f64::from(games),
            score: score
                .map(|score| score * share)
                .or((played == 0).then_some(0.0))
                .filter(|_| !is_interrupted),
            mistakes,
            warning,
            fault,
            printed,
        }
    }
}

/// The line of a traceback, or of a compiler's complaint, that says what is wrong.
fn error_in(printed: &str) -> Option<String> {
    let mut lines = printed.lines().filter(|line| line.starts_with(|first: char| !first.is_whitespace()));
    let is_compilers = |line: &&str| line.contains(".java:") && line.contains(" error: ");
    let is_raised = |line: &&str| line.contains("Error") || line.contains("Exception");
    let error = lines
        .clone()
        .find(is_compilers)
        .or_else(|| lines.clone().rfind(is_raised))
        .or_else(|| lines.next_back());
    error.map(|line| line.chars().take(200).collect())
}
