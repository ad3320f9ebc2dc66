//! Questions that come one after another: which answer counts, and which question is next.

use super::question::QuestionMode;
use super::{Dialog, HostKind, Mode, Session, SessionEvent, Slot};
use crate::course::{
    Activity, Level, PracticeHistory, PracticeQuestion, Question, Stop, Unaskable, own_hunts,
};
use crate::progress::{DailyState, Day};
use crate::{Game, Rules};

/// Where a question comes from.
#[derive(Clone)]
pub(super) enum Source {
    /// The settings, which name just this one.
    Settings,
    School,
    /// Puzzles or the player's own mistakes, with whether the first answer was right, once there is one.
    Practice(PracticeQuestion, Option<bool>),
    /// It `counts` if it was opened on its own day, or its first answer was begun then.
    Daily {
        day: Day,
        counts: bool,
    },
    /// With the question's index in the activity.
    Activity(usize),
}

impl QuestionMode {
    pub fn has_first_answer(&self) -> bool {
        matches!(self.source, Source::Practice(_, Some(_)))
    }
}

impl Session {
    /// Asks the question that the settings name.
    pub(super) fn ask_as_set(&mut self) -> Result<(), Unaskable> {
        let source = if self.host == HostKind::Levels { Source::School } else { Source::Settings };
        self.ask(Question::of(&self.setup)?, source, "")
    }

    /// Asks an activity's first unanswered question, or else shows its last.
    pub(super) fn ask_due(&mut self) {
        if let Some(Activity::Questions(questions)) = &self.activity {
            self.ask_in_activity(questions.due());
        }
    }

    /// Shows one of an activity's questions, with the answer that counted or else the flights so far.
    pub(super) fn ask_in_activity(&mut self, index: usize) {
        let Some(Activity::Questions(questions)) = &self.activity else { return };
        let answer = questions.answers.get(index).unwrap_or(&questions.flights).clone();
        if let Some(question) = questions.all(&self.setup.settings.names).into_iter().nth(index) {
            _ = self.ask(question, Source::Activity(index), &answer);
        }
    }

    pub(super) fn ask_next_practice(&mut self) {
        let history = PracticeHistory::read(self.storage.lines(Slot::Practice));
        let next = match self.host {
            HostKind::Mistakes => history.next_mistake(self.own_hunts(), &mut self.solvers.borrow_mut()),
            _ => history.next_puzzle(self.setup.settings.seed.clone()),
        };
        let asked = next.and_then(|next| {
            let question = Question::on(&Game::load(&next.save).ok()?, next.kind, &self.setup.settings.names);
            // To mend a mistake, it is enough not to make one.
            self.ask(Question { takes_sound_move: true, ..question.ok()? }, Source::Practice(next, None), "")
                .ok()
        });
        if asked.is_none() {
            self.events.push(SessionEvent::NoMistakesLeft);
        }
    }

    /// Any right answer passes a level. Elsewhere only the first answer counts.
    pub(super) fn count_answer(&mut self, answer: &str, is_right: bool) {
        let Mode::Question(mode) = &mut self.mode else { return };
        match (&mut mode.source, mode.question.level, &mut self.activity) {
            (Source::School, Some(level), _) if is_right => self.pass(Stop::Level(level.number)),
            (Source::Practice(question, first @ None), ..) => {
                *first = Some(is_right);
                self.storage.append(Slot::Practice, PracticeHistory::line(question, is_right));
            }
            (Source::Activity(index), _, Some(Activity::Questions(questions))) => {
                questions.add(*index, answer, is_right);
                self.store();
            }
            _ => self.count_daily(answer, if is_right { DailyState::Won } else { DailyState::Lost }),
        }
    }

    /// Whether the question is being scored, so that no flight in it can be taken back.
    pub(super) fn is_first_try(&self, mode: &QuestionMode) -> bool {
        match mode.source {
            Source::Activity(index) => {
                self.activity.as_ref().is_some_and(|activity| index == activity.done())
            }
            Source::Daily { day, counts } => counts && !self.daily_puzzles().on(day).is_over(),
            _ => false,
        }
    }

    pub(super) fn count_flights(&mut self, flights: &str) {
        self.count_daily(flights, DailyState::Begun);
        let is_counted = matches!(&self.mode, Mode::Question(mode) if self.is_first_try(mode));
        if let Some(Activity::Questions(questions)) = self.activity.as_mut().filter(|_| is_counted) {
            questions.flights = flights.into();
            self.store();
        }
    }

    pub(super) fn pass(&mut self, stop: Stop) {
        if !self.storage.lines(Slot::Levels).contains(&stop.line()) {
            self.storage.append(Slot::Levels, stop.line());
        }
    }

    pub(super) fn may_go_on(&self, mode: &QuestionMode) -> bool {
        match mode.source {
            Source::Settings | Source::Daily { .. } => false,
            Source::Activity(index) => self.activity.as_ref().is_some_and(|activity| index < activity.done()),
            _ => mode.state.marking.is_some(),
        }
    }

    pub(super) fn go_on(&mut self) {
        let Mode::Question(mode) = &self.mode else { return };
        match (&mode.source, mode.question.level) {
            _ if !self.may_go_on(mode) => {}
            (Source::School, Some(level)) => {
                self.events.extend(Stop::Level(level.number).next().map(SessionEvent::GoTo))
            }
            (Source::Practice(..), _) => self.ask_next_practice(),
            _ if self.activity.as_ref().is_some_and(|activity| activity.to_go() > 0) => self.ask_due(),
            _ => self.show_dialog(if self.is_hand_in_due() { Dialog::HandIn } else { Dialog::Results }),
        }
    }

    pub(super) fn rules_for_next(&self) -> Vec<Rules> {
        match self.host {
            HostKind::Mistakes => self.own_hunts().iter().map(|game| game.settings().rules).collect(),
            _ => self.activity.iter().flat_map(Activity::rules).collect(),
        }
    }

    /// They are solved while the player thinks about this one.
    pub(super) fn rules_of_next_level(&self) -> Option<Rules> {
        let Mode::Question(mode) = &self.mode else { return None };
        let level = mode.question.level.filter(|_| matches!(mode.source, Source::School))?;
        Question::of_level(Level::numbered(level.number + 1)?, &Default::default()).rules_to_solve()
    }

    fn own_hunts(&self) -> Vec<Game> {
        own_hunts(self.storage.attempts(), self.storage.lines(Slot::EveryGame))
    }

    /// The rules of the player's latest hunts, which are scored afresh.
    pub(super) fn recent_rules(&self) -> Vec<Rules> {
        self.storage.attempts().recent().iter().map(|game| game.settings().rules).collect()
    }
}
