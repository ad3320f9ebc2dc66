//! The coach: what could be known, what is best, and how a hunt measures up. It sees only what the player was told.

mod advice;
mod aim;
mod belief;
mod contrast;
mod deduction;
mod eliminations;
mod graph;
mod hint;
mod mistake;
mod percent;
mod position;
mod prospect;
mod reason;
mod review;
mod score;
mod solver;
mod solvers;
mod symmetry;
mod value;

pub use crate::who::Who;
pub use advice::{Advice, BestPlay};
pub use aim::{Aim, Gain};
pub use belief::Odds;
pub use contrast::{Contrast, Difference, Edge};
pub use deduction::{Deduction, Explanation, RuledOut};
pub use hint::Hint;
pub use mistake::Mistake;
pub use percent::percent;
pub use reason::{Judgement, Reason};
pub use review::{Grade, Remark, Review, ReviewStep};
pub use score::{Points, Verdict};
pub use solver::{Progress, Solver};
pub use solvers::Solvers;
pub(crate) use {belief::Belief, position::Position};

use crate::{Coach, Game, Settings, State, Turn, turn::Step};
use catalogue::{sentence, text};
use eliminations::Eliminations;
use std::fmt;

/// Why the coach won't answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CoachError {
    /// The settings keep it for after the hunt.
    Off,
    NotOver,
    TooLarge,
    OtherRules,
}

impl fmt::Display for CoachError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Off => text!("refusal.coach-off"),
            Self::NotOver => text!("refusal.not-over"),
            Self::TooLarge => return sentence!("coach.too-large").then(sentence!("coach.remedy")).fmt(f),
            Self::OtherRules => text!("refusal.other-rules"),
        })
    }
}

impl std::error::Error for CoachError {}

/// What was known of a state after some steps, which need not be those of any real hunt.
pub(crate) fn why_after(steps: &[Step], settings: &Settings, state: State) -> [Explanation; 2] {
    deduction::why(&Eliminations::of(steps, &settings.rules), state, &settings.names)
}

impl Solver {
    /// Whether the hunt could still be won after a wrong call into a state that might not hold the dogs.
    fn survives_miss(&self, position: Position, state: State) -> bool {
        let rules = self.rules();
        let missed = Position {
            belief: position.belief.seeing(crate::Event::WrongCall, state, rules),
            wrong_calls: position.wrong_calls + 1,
            moves: position.moves + 1,
            ..position
        };
        position.spare_calls(rules) > 0 && missed.moves_left(rules) > 0 && !self.rank(missed)[0].is_hopeless()
    }
}

/// Asking for odds, deductions, advice or a hint during a hunt marks it as assisted.
impl Game {
    /// Each state's chances. Needs no solving.
    pub fn odds(&mut self) -> Result<Vec<Odds>, CoachError> {
        if let Some(reveal) = self.reveal() {
            let certain = |state: State| Odds {
                state,
                dogs: f64::from(state == reveal.dogs),
                jarnaby: f64::from(state == reveal.jarnaby),
            };
            return Ok(State::all().map(certain).collect());
        }
        self.check_coach_is_on()?;
        self.assisted = true;
        Ok(self.position().belief.odds())
    }

    /// For each state, why the dogs or Jarnaby can't be there. Needs no solving.
    pub fn deductions(&mut self) -> Result<Vec<Deduction>, CoachError> {
        if let Some(reveal) = self.reveal() {
            return Ok(deduction::revealed(reveal, self.steps.len() as u16 - 1, &self.settings().names));
        }
        self.check_coach_is_on()?;
        self.assisted = true;
        Ok(deduction::deductions(&self.eliminations(usize::MAX), &self.settings().names))
    }

    /// What was known of one state after so many moves, or after the last that left the hunt going.
    #[doc(hidden)]
    pub fn why(&mut self, state: State, moves: usize) -> Result<[Explanation; 2], CoachError> {
        if !self.is_over() {
            self.check_coach_is_on()?;
            self.assisted = true;
        }
        Ok(deduction::why(&self.eliminations(moves), state, &self.settings().names))
    }

    /// The same of every state, for a page that has already counted it as help.
    pub(crate) fn reasons(&self, moves: usize) -> Vec<Vec<Explanation>> {
        let known = self.eliminations(moves);
        State::all().map(|state| deduction::why(&known, state, &self.settings().names).into()).collect()
    }

    /// Every legal move, best first. There are none once the hunt is over or hopeless.
    pub fn advice(&mut self, solver: &mut Solver) -> Result<Vec<Advice>, CoachError> {
        if self.is_over() {
            return Ok(Vec::new());
        }
        self.check_coach_is_on()?;
        solver.finish_for(&self.settings().rules)?;
        self.assisted = true;
        let advice = solver.rank(self.position());
        Ok(if advice[0].is_hopeless() { Vec::new() } else { advice })
    }

    /// The best move, and what it buys.
    pub fn hint(&mut self, solver: &mut Solver) -> Result<Option<Hint>, CoachError> {
        let advice = self.advice(solver)?;
        let known = self.eliminations(usize::MAX);
        let names = &self.settings().names;
        Ok(advice.first().map(|best| hint::hint(best.as_move(), &known, solver, names)))
    }

    /// Makes the best move until the hunt is over, hopeless or not.
    pub fn play_out(&mut self, solver: &mut Solver) -> Result<(), CoachError> {
        while !self.is_over() {
            self.check_coach_is_on()?;
            solver.finish_for(&self.settings().rules)?;
            self.assisted = true;
            _ = self.play(solver.rank(self.position())[0].as_move());
        }
        Ok(())
    }

    /// Grades each move of a finished hunt on what was known when it was made, and says why.
    pub fn review(&self, solver: &mut Solver) -> Result<Review, CoachError> {
        let mut review = self.brief_review(solver)?;
        review::explain(&mut review, self, solver);
        Ok(review)
    }

    /// The review without its sentences, which take most of its time.
    #[doc(hidden)]
    pub fn brief_review(&self, solver: &mut Solver) -> Result<Review, CoachError> {
        if !self.is_over() {
            return Err(CoachError::NotOver);
        }
        solver.finish_for(&self.settings().rules)?;
        Ok(review::review(self, solver))
    }

    /// Goes back to just after the first `moves` moves of a finished hunt, which then counts as assisted.
    pub fn rewind(&mut self, moves: usize) -> Result<Turn, CoachError> {
        self.reveal().ok_or(CoachError::NotOver)?;
        *self = self.after(moves, self.settings().clone());
        self.assisted = true;
        Ok(self.turn())
    }

    fn check_coach_is_on(&self) -> Result<(), CoachError> {
        if self.settings().coach == Coach::Always { Ok(()) } else { Err(CoachError::Off) }
    }

    fn eliminations(&self, moves: usize) -> Eliminations {
        let playing = self.steps.len() - usize::from(self.is_over());
        Eliminations::of(&self.steps[..=moves.min(playing - 1)], &self.settings().rules)
    }

    pub(crate) fn position(&self) -> Position {
        let rules = &self.settings().rules;
        self.steps[1..]
            .iter()
            .fold(Position::at_start(self.steps[0], rules), |at, &step| at.after(step, rules))
    }
}
