//! What a session opens with: a question, an activity or a hunt, either new or stored.

use super::saved_games::{StoredGame, TabScreen};
use super::view::Remedy;
use super::{Command, HostKind, Mode, Session, Slot, StoredLines};
use crate::course::{Activity, Question, Unaskable};
use crate::progress::Day;
use crate::setup::{BadSetting, QuestionSet, Setup};
use crate::{Game, ParseError, Rules, SaveError};
use catalogue::{Sentence, sentence};

impl Session {
    /// Whatever is wrong with the settings or with what is stored, something opens.
    pub(super) fn open(&mut self, changes: Vec<StoredLines>) -> Result<(), ParseError> {
        changes.into_iter().for_each(|stored| self.storage.update(stored));
        if matches!(self.host, HostKind::Puzzles | HostKind::Mistakes) {
            self.ask_next_practice();
            return Ok(());
        }
        if self.host == HostKind::DailyPuzzle {
            self.open_daily_puzzle();
            return Ok(());
        }
        let mut problem = first_hunt(&self.setup)?.1;
        if self.setup.ask.is_some() || self.setup.level.is_some() {
            match self.ask_as_set() {
                Ok(()) => return Ok(()),
                // The hunt's own problem says more.
                Err(Unaskable::BadSave) => {}
                Err(cause) => problem = Some(cause.sentence().then(sentence!("question.instead"))),
            }
        }
        self.activity = Activity::new(&self.setup)?;
        if let Some(Activity::Questions(questions)) = &self.activity
            && let Some(fault) = questions.fault(&mut self.solvers.borrow_mut())
        {
            problem = Some(fault.then(sentence!("question.instead")));
            self.activity = None;
        }
        self.open_game(problem)
    }

    /// Whether it may show a question or an activity.
    pub fn has_course(&self) -> bool {
        let Setup { ask, level, hunts, question_set, .. } = &self.setup;
        matches!(self.host, HostKind::Puzzles | HostKind::DailyPuzzle | HostKind::Mistakes)
            || ask.is_some()
            || level.is_some()
            || hunts.is_some()
            || question_set.is_some()
    }

    pub fn rules_to_open(&self) -> Vec<Rules> {
        match (self.host, self.setup.question_set) {
            (HostKind::Mistakes, _) => self.rules_for_next(),
            (_, Some(QuestionSet::Chapter(_) | QuestionSet::Quiz(_))) => {
                Activity::new(&self.setup).iter().flatten().flat_map(Activity::rules).collect()
            }
            _ => Question::of(&self.setup).iter().filter_map(Question::rules_to_solve).collect(),
        }
    }

    fn open_game(&mut self, mut problem: Option<Sentence>) -> Result<(), ParseError> {
        let before_reload = self.storage.before_reload();
        let screen = before_reload.as_ref().map(|(_, screen)| *screen);
        let is_new_free_play = screen.is_none() && problem.is_none() && self.setup.is_free_play();
        if let Some(daily) = self.setup.daily.filter(|_| is_new_free_play) {
            return self.choose_daily(daily.day(self.today));
        }
        let stored = match before_reload {
            Some((Some(own), _)) => Some(own),
            Some((None, TabScreen::Start)) => None,
            _ => self.line_to_open(),
        };
        self.deal_preferred()?;
        let mut is_resumed = false;
        match stored.map(|line| (self.resume(&line), line)) {
            Some((Ok(()), _)) => {
                is_resumed = true;
                problem = problem.filter(|_| self.setup.asks_questions());
            }
            Some((Err(cause), line)) => {
                let unreadable = self.why_unreadable(cause);
                problem = Some(problem.map_or(unreadable.clone(), |first| first.then(unreadable)));
                self.unreadable = Some(line);
            }
            None => {}
        }
        self.catch_up(false);
        self.show_first_screen(screen, is_resumed);
        // A remembered name may be another student's, so new work says whose it will be too.
        let is_known = self.activity.is_some() && !self.author().name.is_empty();
        self.is_returning = screen.is_none() && (is_resumed || is_known);
        self.give_first_notice(problem, screen.is_none() && !is_resumed);
        let step = match screen {
            Some(TabScreen::Review(step)) => Some(step),
            None => self.setup.review.filter(|_| self.is_from_link()),
            _ => None,
        };
        // It waits for the coach, while the ending shows.
        self.waiting = step.filter(|_| self.game.is_over()).map(Command::Review);
        Ok(())
    }

    fn show_first_screen(&mut self, before_reload: Option<TabScreen>, is_resumed: bool) {
        if matches!(self.activity, Some(Activity::Questions(_))) {
            // It is stored at once, so that a reload can't set other puzzles.
            self.store();
            self.ask_due();
        } else if before_reload == Some(TabScreen::Start) {
            self.show_start();
        } else if is_resumed {
            self.show_as_it_stands();
        } else if self.setup.autostart || self.game.steps.len() > 1 {
            self.begin();
        }
    }

    fn give_first_notice(&mut self, problem: Option<Sentence>, is_newly_dealt: bool) {
        let is_playing = matches!(self.mode, Mode::Hunt(_));
        let likelier =
            self.setup.likelier_seed().filter(|_| self.host == HostKind::Link && self.game.steps.len() == 1);
        if let Some(problem) = problem.or_else(|| bad_hunt_count(&self.setup)) {
            self.notify(problem, self.unreadable.is_some().then_some(Remedy::Discard));
        } else if let Some(likelier) = likelier {
            let seed = self.setup.settings.seed.to_string();
            let doubt = match self.setup.has_odd_space() {
                true => sentence!("seed.spaced", seed = seed, likelier = likelier),
                false => sentence!("seed.doubtful", seed = seed, likelier = likelier),
            };
            self.notify(doubt, Some(Remedy::MendSeed));
        } else if is_newly_dealt && self.host == HostKind::LastHunt {
            self.notify(sentence!("school.last-stop"), None);
        } else if is_newly_dealt && is_playing && !self.other_hunts().is_empty() {
            self.notify(sentence!("notice.other-hunt"), Some(Remedy::CarryOn));
        }
    }

    fn why_unreadable(&self, cause: SaveError) -> Sentence {
        match self.activity {
            Some(Activity::Questions(_)) => sentence!("quiz.unreadable", cause = cause),
            _ => sentence!("notice.unreadable", cause = cause),
        }
    }

    pub(super) fn discard_unreadable(&mut self) {
        let mut games = self.storage.lines(Slot::Games).to_vec();
        games.retain(|line| Some(line) != self.unreadable.as_ref());
        self.storage.write(Slot::Games, games);
        self.storage.store_screen(TabScreen::Game);
        self.notice = None;
    }

    /// The stored line that a new visit goes on from, in place of the hunt just dealt.
    pub(super) fn line_to_open(&self) -> Option<String> {
        let lines = self.storage.lines(Slot::Games);
        // One that can't be read is explained, unless the player has played on since.
        if let Some(unreadable) = lines.last().filter(|line| self.read(line).is_err()) {
            return Some(unreadable.clone());
        }
        let progress = |line: &String| match self.read(line).ok()? {
            // The first release let tabs leave a record each. The furthest is the one that counts.
            (Some(activity), current) => Some(activity.progress(current.as_ref())),
            (None, game) => (!self.names_a_hunt() || game?.continues(&self.game)).then_some((0, 0)),
        };
        let candidates = lines.iter().filter_map(|line| Some((progress(line)?, line)));
        candidates.max_by_key(|(progress, _)| *progress).map(|(_, line)| line.clone())
    }

    /// The unfinished hunts to offer beside this one, newest first. Today's daily hunt has its own button, so it
    /// gives way to any other.
    pub(super) fn other_hunts(&self) -> Vec<Game> {
        let own = self.game.save();
        let others = self.storage.lines(Slot::Games).iter().rev().filter(|line| **line != own);
        let hunts = others.filter_map(|line| Game::load(line).ok());
        let (daily, rest): (Vec<_>, _) =
            hunts.partition(|game| Day::of(&game.settings().seed) == Some(self.today));
        if rest.is_empty() { daily } else { rest }
    }

    /// Goes on from a stored line, which the next move replaces.
    pub(super) fn resume(&mut self, line: &str) -> Result<(), SaveError> {
        let (activity, game) = self.read(line)?;
        self.activity = activity;
        if let Some(game) = game {
            // The author of an activity may have corrected its names since.
            self.game = if self.activity.is_some() { game.renamed(&self.setup.settings.names) } else { game };
        }
        self.storage.set_current(Some(StoredGame { text: line.into(), ..self.stored_game() }));
        Ok(())
    }

    pub(super) fn read(&self, line: &str) -> Result<(Option<Activity>, Option<Game>), SaveError> {
        if self.activity.is_none() {
            return Ok((None, Some(Game::load(line)?)));
        }
        let (activity, current) = Activity::load(&self.setup, line, &mut self.solvers.borrow_mut())?;
        Ok((Some(activity), current))
    }

    pub(super) fn stored_game(&self) -> StoredGame {
        let is_over = self.game.is_over();
        match &self.activity {
            // An activity's results are worth keeping between hunts too.
            Some(activity) => StoredGame { text: activity.record(&self.game), is_over, lasts: true },
            None => {
                StoredGame { text: self.game.save(), is_over, lasts: !is_over && self.game.steps.len() > 1 }
            }
        }
    }

    pub(super) fn names_a_hunt(&self) -> bool {
        let is_as_set = first_hunt(&self.setup).is_ok_and(|(_, problem)| problem.is_none());
        is_as_set && (self.setup.is_seeded || self.setup.save.is_some())
    }

    /// Whether every move so far came with the `save` setting, and so is someone else's.
    pub(super) fn is_from_link(&self) -> bool {
        let sent = self.setup.save.as_deref().and_then(|code| Game::load(code).ok());
        sent.is_some_and(|sent| sent.as_save() == self.game.as_save())
    }
}

/// The hunt that the settings name, or else a classic one, and what was wrong.
pub(super) fn first_hunt(setup: &Setup) -> Result<(Game, Option<Sentence>), ParseError> {
    let classic = || Setup::default().deal();
    let fault = setup.faults.iter().find(|fault| fault.setting != "hunts").cloned();
    Ok(match (setup.save.as_deref().map(Game::load), fault) {
        (Some(Ok(game)), _) => (game, None),
        (Some(Err(cause)), _) => (classic()?, Some(sentence!("notice.bad-link", cause = cause))),
        (None, Some(BadSetting { setting, cause })) => {
            (classic()?, Some(sentence!("notice.bad-setting", setting = setting, cause = cause)))
        }
        (None, None) => (setup.deal()?, None),
    })
}

/// A bad number of hunts leaves the hunt itself as it was set.
fn bad_hunt_count(setup: &Setup) -> Option<Sentence> {
    let fault = setup.faults.iter().find(|fault| fault.setting == "hunts" && setup.save.is_none())?;
    Some(sentence!("notice.bad-hunts", setting = fault.setting, cause = fault.cause.clone()))
}
