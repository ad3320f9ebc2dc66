//! Hints, the odds and the review.

use super::guide::Topic;
use super::saved_games::TabScreen;
use super::view::HintView;
use super::{Dialog, Mode, Session, SessionEvent};
use crate::{CoachError, Game, Move, Review};
use catalogue::sentence;
use std::mem::replace;

pub(super) struct ReviewMode {
    /// An activity's earlier hunt, if it is not the session's own that is under review.
    pub earlier: Option<Game>,
    pub review: Review,
    /// The move, counted from 0.
    pub step: usize,
    pub topic: Option<Topic>,
    /// What leaving the review goes back to.
    pub before: Mode,
}

impl Session {
    /// Each press gives the next of a hint's steps.
    pub(super) fn give_hint(&mut self) {
        let Mode::Hunt(mode) = &mut self.mode else { return };
        let hint = self.game.hint(self.solvers.borrow_mut().for_rules(self.game.settings().rules));
        match hint {
            Ok(Some(hint)) => {
                let index = mode.hints_given % hint.steps.len();
                let best = Move { action: hint.action, state: hint.state };
                mode.hints_given += 1;
                mode.hint = Some(HintView {
                    number: index + 1,
                    explanation: hint.steps[index].clone(),
                    best: (index + 1 == hint.steps.len()).then_some(best),
                });
                self.events.push(SessionEvent::Shown);
            }
            Ok(None) => self.notify(sentence!("coach.hopeless"), None),
            Err(CoachError::TooLarge) => self.notify_too_large(),
            Err(_) => {}
        }
        self.store();
    }

    pub(super) fn toggle_odds(&mut self) -> Result<(), CoachError> {
        self.count_as_assisted()?;
        if let Mode::Hunt(mode) = &mut self.mode {
            mode.shows_odds = !mode.shows_odds && !self.game.is_over();
            mode.hint = None;
        }
        Ok(())
    }

    pub(super) fn count_as_assisted(&mut self) -> Result<(), CoachError> {
        self.game.odds()?;
        self.store();
        Ok(())
    }

    /// Opens the review at a move, or goes to that move in the one that is open.
    pub(super) fn review(&mut self, step: usize) {
        if self.step_under_review().is_none() {
            self.open_review(None);
        }
        let Mode::Review(mode) = &self.mode else { return };
        self.show_step(if step < mode.review.steps.len() { step } else { 0 });
    }

    pub(super) fn open_review(&mut self, earlier: Option<Game>) {
        let game = earlier.as_ref().unwrap_or(&self.game);
        match self.with_solver(game, |solver| game.review(solver)) {
            Ok(review) if !review.steps.is_empty() => {
                let before = replace(&mut self.mode, Mode::Start);
                self.mode =
                    Mode::Review(Box::new(ReviewMode { earlier, review, step: 0, topic: None, before }));
            }
            Err(CoachError::TooLarge) => self.notify_too_large(),
            _ => {}
        }
        self.dialog = None;
    }

    pub(super) fn step_by(&mut self, change: isize) {
        if let Some(step) = self.step_under_review().and_then(|step| step.checked_add_signed(change)) {
            self.show_step(step);
        }
    }

    pub(super) fn show_step(&mut self, step: usize) {
        let Mode::Review(mode) = &mut self.mode else { return };
        if step >= mode.review.steps.len() {
            return;
        }
        mode.step = step;
        if mode.earlier.is_none() {
            self.storage.store_screen(TabScreen::Review(step));
        }
        self.events.push(SessionEvent::Shown);
        let topic = self.teach(&[Topic::Why]);
        if let Mode::Review(mode) = &mut self.mode {
            mode.topic = topic;
        }
    }

    pub(super) fn leave_review(&mut self) {
        match replace(&mut self.mode, Mode::Start) {
            Mode::Review(mode) => {
                self.mode = mode.before;
                match mode.earlier {
                    Some(_) => self.show_dialog(Dialog::Results),
                    None => self.storage.store_screen(TabScreen::Game),
                }
            }
            other => self.mode = other,
        }
    }

    pub(super) fn step_under_review(&self) -> Option<usize> {
        let Mode::Review(mode) = &self.mode else { return None };
        Some(mode.step)
    }

    /// The hunt on the screen, which in a review may be an activity's earlier one.
    pub(super) fn game_shown(&self) -> &Game {
        match &self.mode {
            Mode::Review(mode) => mode.earlier.as_ref().unwrap_or(&self.game),
            _ => self.game(),
        }
    }

    /// The hunt as it stands, or in the review as it stood before that move.
    pub fn position(&self) -> Game {
        let game = self.game_shown();
        self.step_under_review().map_or_else(|| game.clone(), |step| game.position_after(step))
    }

    fn notify_too_large(&mut self) {
        self.notify(sentence!("coach.too-large").then(sentence!("coach.odds-work")), None);
    }
}
