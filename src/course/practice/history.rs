//! What a player has tried, and so what comes next.

use super::{Puzzles, mistakes::mistakes};
use crate::coach::Solvers;
use crate::course::QuestionKind;
use crate::{Game, Mistake, Seed};

/// A failed question comes back after this many others.
const REST: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct PracticeQuestion {
    pub save: String,
    pub kind: QuestionKind,
    /// What the player did here in their own hunt.
    pub mistake: Option<Mistake>,
    pub is_repeat: bool,
    /// How many have been solved before it.
    pub solved: usize,
}

/// The first answer each time a question was set, oldest first.
pub struct PracticeHistory<'a>(Vec<(bool, &'a str)>);

impl<'a> PracticeHistory<'a> {
    /// From lines of `right` or `wrong`, a space and a save code. Any other line is passed over.
    pub fn read(lines: &'a [String]) -> Self {
        let answer = |line: &'a String| match line.split_once(' ')? {
            ("right", save) => Some((true, save)),
            ("wrong", save) => Some((false, save)),
            _ => None,
        };
        Self(lines.iter().filter_map(answer).collect())
    }

    /// The name under which a seed's puzzles are stored, given the names in use. Seeds that deal alike share one.
    /// `seed` comes in lower case from the browser, whose tables for that would add 10 KB to the wasm.
    pub fn name_for(seed: &str, in_use: &[String]) -> String {
        let own = format!("puzzles:{seed}");
        let is_alike = |name: &&String| name.split_whitespace().collect::<String>() == own.replace(' ', "");
        in_use.iter().filter(is_alike).max_by_key(|name| **name == own).cloned().unwrap_or(own)
    }

    /// What is stored for a first answer.
    pub fn line(question: &PracticeQuestion, is_right: bool) -> String {
        format!("{} {}", if is_right { "right" } else { "wrong" }, question.save)
    }

    pub fn next_puzzle(&self, seed: Seed) -> Option<PracticeQuestion> {
        if let Some(save) = self.failed(REST).next() {
            return Some(self.question(save, QuestionKind::SureWin, None));
        }
        let mut puzzles = Puzzles::new(seed);
        self.0.iter().for_each(|&(is_right, save)| puzzles.note(save, is_right));
        Some(self.question(&puzzles.fresh()?.save, QuestionKind::SureWin, None))
    }

    /// A failed question that is due again, or else the latest new one. If there is neither, a failed one comes back early.
    pub fn next_mistake(&self, hunts: Vec<Game>, solvers: &mut Solvers) -> Option<PracticeQuestion> {
        let made = mistakes(hunts, solvers);
        let failed = |rest| self.failed(rest).find_map(|save| made.iter().find(|made| made.0 == save));
        let new = || made.iter().find(|made| !self.has_tried(&made.0));
        let (save, kind, mistake) = failed(REST).or_else(new).or_else(|| failed(0))?;
        Some(self.question(save, *kind, Some(*mistake)))
    }

    /// Those whose last answer was wrong, with at least `rest` answers since, oldest first.
    fn failed(&self, rest: usize) -> impl Iterator<Item = &str> {
        self.0.iter().enumerate().filter_map(move |(index, &(is_right, save))| {
            let since = &self.0[index + 1..];
            (!is_right && since.len() >= rest && since.iter().all(|later| later.1 != save)).then_some(save)
        })
    }

    fn has_tried(&self, save: &str) -> bool {
        self.0.iter().any(|tried| tried.1 == save)
    }

    fn question(&self, save: &str, kind: QuestionKind, mistake: Option<Mistake>) -> PracticeQuestion {
        let solved = self.0.iter().filter(|(is_right, _)| *is_right).count();
        PracticeQuestion { save: save.into(), kind, mistake, is_repeat: self.has_tried(save), solved }
    }
}
