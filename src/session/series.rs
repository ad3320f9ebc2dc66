//! Questions that come one after another: which answer counts, and which question is next.

use super::question::QuestionMode;
use super::{Dialog, Host, Mode, Session, SessionEvent, Slot};
use crate::course::{Activity, PracticeHistory, PracticeQuestion, Question, Stop, Unaskable};
use crate::{Game, Rules};

/// What a question is one of.
#[derive(Clone)]
pub(super) enum Series {
    None,
    School,
    /// Puzzles or the player's own mistakes, with whether the first answer was right, once there is one.
    Practice(PracticeQuestion, Option<bool>),
    /// With its index.
    Activity(usize),
}

impl QuestionMode {
    pub fn has_first_answer(&self) -> bool {
        matches!(self.series, Series::Practice(_, Some(_)))
    }
}

impl Session {
    /// The one that the settings name.
    pub(super) fn ask_as_set(&mut self) -> Result<(), Unaskable> {
        let series = if self.host == Host::Levels { Series::School } else { Series::None };
        self.ask(Question::of(&self.setup)?, series, "")
    }

    /// An activity's first with no answer, or else its last.
    pub(super) fn ask_due(&mut self) {
        if let Some(Activity::Questions(questions)) = &self.activity {
            self.ask_in_activity(questions.due());
        }
    }

    /// With the answer that counted, if it has one.
    pub(super) fn ask_in_activity(&mut self, index: usize) {
        let Some(Activity::Questions(questions)) = &self.activity else { return };
        let answer = questions.answers.get(index).cloned().unwrap_or_default();
        if let Some(question) = questions.all(&self.setup.settings.names).into_iter().nth(index) {
            _ = self.ask(question, Series::Activity(index), &answer);
        }
    }

    pub(super) fn ask_next_practice(&mut self) {
        let history = PracticeHistory::read(self.storage.lines(Slot::Practice));
        let next = match self.host {
            Host::Mistakes => history.next_mistake(self.storage.attempts(), &mut self.solvers.borrow_mut()),
            _ => history.next_puzzle(self.setup.settings.seed.clone()),
        };
        let asked = next.and_then(|next| {
            let question = Question::on(&Game::load(&next.save).ok()?, next.kind, &self.setup.settings.names);
            self.ask(question.ok()?, Series::Practice(next, None), "").ok()
        });
        if asked.is_none() {
            self.events.push(SessionEvent::NoMistakesLeft);
        }
    }

    /// Any right answer passes a level. Elsewhere only the first answer counts.
    pub(super) fn count_answer(&mut self, answer: &str, is_right: bool) {
        let Mode::Question(mode) = &mut self.mode else { return };
        match (&mut mode.series, mode.question.level, &mut self.activity) {
            (Series::School, Some(level), _) if is_right => self.pass(Stop::Level(level.number)),
            (Series::Practice(question, first @ None), ..) => {
                *first = Some(is_right);
                self.storage.append(Slot::Practice, PracticeHistory::line(question, is_right));
            }
            (Series::Activity(index), _, Some(Activity::Questions(questions))) => {
                questions.add(*index, answer, is_right);
                self.store();
            }
            _ => {}
        }
    }

    pub(super) fn pass(&mut self, stop: Stop) {
        if !self.storage.lines(Slot::Levels).contains(&stop.line()) {
            self.storage.append(Slot::Levels, stop.line());
        }
    }

    pub(super) fn may_go_on(&self, mode: &QuestionMode) -> bool {
        match mode.series {
            Series::None => false,
            Series::Activity(index) => self.activity.as_ref().is_some_and(|activity| index < activity.done()),
            _ => mode.state.marking.is_some(),
        }
    }

    pub(super) fn go_on(&mut self) {
        let Mode::Question(mode) = &self.mode else { return };
        match (&mode.series, mode.question.level) {
            _ if !self.may_go_on(mode) => {}
            (Series::School, Some(level)) => {
                self.events.extend(Stop::Level(level.number).next().map(SessionEvent::GoTo))
            }
            (Series::Practice(..), _) => self.ask_next_practice(),
            _ if self.activity.as_ref().is_some_and(|activity| activity.to_go() > 0) => self.ask_due(),
            _ => self.show_dialog(if self.is_hand_in_due() { Dialog::HandIn } else { Dialog::Results }),
        }
    }

    pub(super) fn rules_for_next(&self) -> Vec<Rules> {
        match self.host {
            Host::Mistakes => self.recent_rules(),
            _ => self.activity.iter().flat_map(Activity::rules).collect(),
        }
    }

    /// Those of the player's latest hunts, which are scored afresh.
    pub(super) fn recent_rules(&self) -> Vec<Rules> {
        self.storage.attempts().recent().iter().map(|game| game.settings().rules).collect()
    }
}
