//! Answering a question. By itself it stores nothing, and counts in no statistics.

use super::event::ShownTurn;
use super::source::Source;
use super::{Command, Mode, Session, SessionEvent};
use crate::course::{Question, QuestionKind, QuestionState, Unaskable, written};
use crate::{Action, Move, State};
use catalogue::sentence;
use common::text::listed;

pub(super) struct QuestionMode {
    pub question: Question,
    pub source: Source,
    pub state: QuestionState,
    /// In the order of picking.
    pub picked: Vec<State>,
    /// A move that is drawn as help.
    pub drawn: Option<Move>,
}

impl QuestionMode {
    pub fn takes_states(&self) -> bool {
        self.state.marking.is_none()
            && matches!(self.question.kind, QuestionKind::Dogs | QuestionKind::Jarnaby)
    }

    pub fn takes_moves(&self) -> bool {
        self.state.marking.is_none() && !self.takes_states()
    }
}

impl Session {
    /// Shows a question, with no answer or with one from before.
    pub(super) fn ask(&mut self, question: Question, source: Source, answer: &str) -> Result<(), Unaskable> {
        let state = question.after(answer, &mut self.solvers.borrow_mut())?;
        let is_drawn = answer.is_empty() && question.level.is_some_and(|level| level.draws_answer());
        let drawn = state.plan.as_ref().and_then(|plan| plan.next).filter(|_| is_drawn);
        self.mode =
            Mode::Question(Box::new(QuestionMode { question, source, state, picked: Vec::new(), drawn }));
        self.dialog = None;
        self.notice = None;
        self.events.push(SessionEvent::Shown);
        Ok(())
    }

    pub(super) fn run_in_question(&mut self, command: Command) {
        let is_first_try = matches!(&self.mode, Mode::Question(mode) if self.is_first_try(mode));
        let Mode::Question(mode) = &mut self.mode else { return };
        match command {
            Command::Pick(state) if mode.takes_states() => {
                let is_picked = !mode.picked.contains(&state);
                mode.picked.retain(|&other| other != state);
                mode.picked.extend(is_picked.then_some(state));
                let state = state.name_in_catalogue();
                self.say(match is_picked {
                    true => sentence!("question.picked", state = state),
                    false => sentence!("question.unpicked", state = state),
                });
            }
            Command::Check if mode.takes_states() && mode.picked.is_empty() => {
                self.notify(sentence!("question.none-picked"), None)
            }
            Command::Check if mode.takes_states() => {
                let answer = listed(mode.picked.iter().map(|state| state.number()), ",");
                self.answer(&answer);
            }
            Command::Fly(state) => self.answer_with(Move { action: Action::Fly, state }),
            Command::Call(state) => self.answer_with(Move { action: Action::Call, state }),
            Command::Again | Command::ShowAnswer(_) | Command::Hint if is_first_try => {}
            Command::Again => self.ask_again(""),
            Command::ShowAnswer(answer) => self.ask_again(&answer),
            Command::Hint => self.draw_next_move(),
            Command::Next => self.go_on(),
            _ => {}
        }
    }

    fn ask_again(&mut self, answer: &str) {
        if let Mode::Question(mode) = &self.mode {
            _ = self.ask(mode.question.clone(), mode.source.clone(), answer);
        }
    }

    /// Goes back to the last move of a sure win that was still sure, and draws the one after it.
    fn draw_next_move(&mut self) {
        let Mode::Question(mode) = &self.mode else { return };
        let Some(plan) = &mode.state.plan else { return };
        let next = plan.next;
        self.ask_again(&written(
            &plan.played[..usize::from(plan.sure_moves).min(usize::from(plan.moves) - 1)],
        ));
        if let Mode::Question(mode) = &mut self.mode {
            mode.drawn = next;
        }
    }

    fn answer_with(&mut self, played: Move) {
        let Mode::Question(mode) = &self.mode else { return };
        if !mode.takes_moves() {
            return;
        }
        if !mode.state.connections.contains(played.state) {
            return self.events.push(SessionEvent::NotConnected(played.state));
        }
        self.answer(&written(&[mode.state.played(), &[played]].concat()));
    }

    /// `answer` may be only the first flights of a sure win.
    fn answer(&mut self, answer: &str) {
        let Mode::Question(mode) = &mut self.mode else { return };
        let Ok(state) = mode.question.after(answer, &mut self.solvers.borrow_mut()) else { return };
        let before = mode.state.steps.last().map(|step| step.status);
        mode.state = state;
        mode.drawn = None;
        let Some(right) = mode.state.marking.as_ref().map(|marking| marking.right) else {
            let flight = mode.state.steps.last().map(|&step| ShownTurn::new(step, before));
            self.events.extend(flight.map(SessionEvent::TurnShown));
            return self.count_flights(answer);
        };
        self.events.extend([SessionEvent::Shown, SessionEvent::Answer { ask: mode.question.kind, right }]);
        self.notice = None;
        self.is_returning = false;
        self.count_answer(answer, right);
    }
}
