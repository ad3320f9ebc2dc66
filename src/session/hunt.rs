//! Playing hunts: each turn is counted, stored and then shown.

use super::event::ShownTurn;
use super::guide::Topic;
use super::saved_games::TabScreen;
use super::view::HintView;
use super::{Command, HostKind, Mode, Refusal, Session, SessionEvent, Slot};
use crate::course::{LEVELS, School, Stop};
use crate::{Action, Event, Game, Move, ParseError, Phase, Preset, Step, Turn};
use catalogue::{sentence, text};

pub(super) struct HuntMode {
    /// The step on the screen: the game's last, or else a try at a state that is not connected.
    pub step: Step,
    pub shows_odds: bool,
    /// How many hints have been given on this turn.
    pub hints_given: usize,
    pub hint: Option<HintView>,
    pub topic: Option<Topic>,
    /// Whether another tab made the last move.
    pub has_caught_up: bool,
    /// The streak, in a daily hunt. Counting it replays every daily hunt, so that is not done for each move.
    pub streak: Option<usize>,
    /// Whether this is a later go at a daily hunt.
    pub is_practice: bool,
}

impl Session {
    pub(super) fn run_in_hunt(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Play if matches!(self.mode, Mode::Start) => self.take_up(),
            Command::Preset(preset) => self.choose_preset(preset)?,
            Command::Daily => self.choose_daily(self.today)?,
            Command::DailyOf(day) => self.choose_daily(day)?,
            Command::CarryOn => self.carry_on(),
            Command::Resume(code) => self.resume_other(&code),
            Command::Home => self.go_home()?,
            Command::Fly(state) => self.play(|game| game.play(Move { action: Action::Fly, state }))?,
            Command::Call(state) => self.play(|game| game.play(Move { action: Action::Call, state }))?,
            Command::Quit => self.play(Game::quit)?,
            // A reset may skip a deal, and every student must get the same ones.
            Command::Reset if self.is_scoring() => self.play_again()?,
            Command::Reset => self.leave_for(|game| _ = game.reset()),
            Command::PlayAgain => self.play_again()?,
            Command::Rewind(moves) => self.rewind(moves)?,
            Command::Retry => self.rewind(self.step_under_review().unwrap_or_default())?,
            Command::Hint => self.give_hint(),
            Command::Odds => self.toggle_odds()?,
            Command::Assist => self.count_as_assisted()?,
            Command::Cross(who, state) => self.cross(who, state),
            Command::RubOut(who) => self.rub_out(who),
            Command::Review(step) => self.review(step),
            Command::StepBy(change) => self.step_by(change),
            Command::LeaveReview => self.leave_review(),
            _ => {}
        }
        Ok(())
    }

    fn play<E>(&mut self, act: impl FnOnce(&mut Game) -> Result<Turn, E>) -> Result<(), E> {
        let turn = act(&mut self.game)?;
        if self.game.is_over() {
            self.add_to_activity(&self.game.clone());
        }
        let step = Step { played: turn.played, event: turn.event, status: turn.status };
        self.store();
        self.show_turn(step, true);
        self.events.push(SessionEvent::Turn(turn));
        if self.host == HostKind::LastHunt && self.game.phase() == Phase::Won {
            self.pass(Stop::Hunt);
            let school = School::after(self.storage.lines(Slot::Levels));
            match LEVELS.len() - school.levels_passed {
                0 => self.events.push(SessionEvent::SchoolFinished),
                count => self.notify(sentence!("school.levels-left", count = count), None),
            }
        }
        Ok(())
    }

    fn play_again(&mut self) -> Result<(), ParseError> {
        if self.is_daily() {
            // Its own series would give the same next hunt on every visit.
            let fresh = self.chosen_hunt(Preset::Classic, None)?;
            self.leave_for(|game| *game = fresh);
        } else {
            self.leave_for(|game| _ = game.play_again());
        }
        Ok(())
    }

    /// Walking away from a hunt is quitting it. An activity counts even an unplayed deal, or it could be dodged.
    fn leave_for(&mut self, deal: impl FnOnce(&mut Game)) {
        if let Some(left) = self.as_if_quit() {
            self.add_to_activity(&left);
            if left.status().moves > 0 {
                self.store_attempt(&left);
            }
        }
        deal(&mut self.game);
        self.begin();
    }

    fn rewind(&mut self, moves: usize) -> Result<(), Refusal> {
        if self.is_scoring() {
            return Err(text!("refusal.retry").into());
        }
        self.game.rewind(moves)?;
        self.begin();
        Ok(())
    }

    pub(super) fn as_if_quit(&self) -> Option<Game> {
        let mut game = self.game.clone();
        game.quit().ok().map(|_| game)
    }

    /// Begins a new hunt, or resumes one. The host hears nothing of a resumed one.
    pub(super) fn take_up(&mut self) {
        if self.game.steps.len() > 1 { self.show_as_it_stands() } else { self.begin() }
    }

    /// Shows the game's current turn, and tells the host of it.
    pub(super) fn begin(&mut self) {
        self.show_as_it_stands();
        self.events.push(SessionEvent::Turn(self.game.turn()));
    }

    pub(super) fn show_as_it_stands(&mut self) {
        self.store();
        self.show_turn(self.game.last_step(), false);
    }

    fn show_turn(&mut self, step: Step, is_move: bool) {
        let before = match &self.mode {
            Mode::Hunt(before) if is_move => Some(before),
            _ => None,
        };
        let ongoing = before.filter(|_| !self.game.is_over());
        let shows_odds = ongoing.is_some_and(|before| before.shows_odds);
        let streak = match ongoing {
            Some(before) => before.streak,
            None => self.is_daily().then(|| self.daily_hunts().streak(self.today)),
        };
        let is_practice =
            self.first_attempt().is_some_and(|first| first.is_over() && first.save() != self.game.save());
        let shown = ShownTurn::new(step, before.map(|before| before.step.status));
        self.events.push(SessionEvent::TurnShown(shown));
        self.storage.store_screen(TabScreen::Game);
        self.dialog = None;
        self.notice = None;
        self.is_returning = false;
        self.update_marks(is_move && step.event != Event::NotConnected);
        let topic = self.teach_turn(step);
        let mode = HuntMode {
            step,
            shows_odds,
            hints_given: 0,
            hint: None,
            topic,
            has_caught_up: false,
            streak,
            is_practice,
        };
        self.mode = Mode::Hunt(mode);
        if let Some(note) = self.activity_note().filter(|_| self.game.is_over()) {
            self.say(note);
        }
    }

    pub(super) fn store(&mut self) {
        self.store_attempt(&self.game.clone());
        self.storage.store_game(self.stored_game());
    }

    fn store_attempt(&mut self, game: &Game) {
        if let Some(attempts) = self.attempts_with(game) {
            self.storage.write(Slot::Attempts, attempts);
        }
    }

    /// The stored attempts with this game among them, if it counts.
    pub(super) fn attempts_with(&self, game: &Game) -> Option<Vec<String>> {
        self.storage.attempts().with(game).filter(|_| self.setup.is_free_play() && !self.is_out_of_date(game))
    }
}
