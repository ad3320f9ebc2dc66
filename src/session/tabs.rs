//! Keeps up with other tabs, so that progress only goes forward.

use super::source::Source;
use super::{HostKind, Mode, Session, SessionEvent, Slot, StoredLines};
use crate::Game;
use crate::course::Activity;
use crate::progress::DailyAnswer;
use catalogue::sentence;

impl Session {
    pub(super) fn take_stored(&mut self, changes: Vec<StoredLines>) {
        if changes.is_empty() {
            return;
        }
        let did_count = self.counts_for_streak();
        let has_practised = changes.iter().any(|stored| stored.0 == Slot::Practice);
        let answered = self.storage.lines(Slot::DailyAnswers).to_vec();
        changes.into_iter().for_each(|stored| self.storage.update(stored));
        match (&self.mode, &self.activity) {
            (Mode::Question(mode), None) => {
                let is_practice = matches!(self.host, HostKind::Puzzles | HostKind::Mistakes);
                if is_practice && has_practised && !mode.has_first_answer() {
                    self.events.push(SessionEvent::CaughtUp);
                    self.ask_next_practice();
                } else if let Source::Daily { day, counts: true } = mode.source
                    && self.daily_answer(day) != DailyAnswer::on(day, &answered)
                {
                    self.events.push(SessionEvent::CaughtUp);
                    self.ask_daily(mode.question.clone(), day);
                }
            }
            _ => self.follow_other_tab(did_count),
        }
    }

    fn follow_other_tab(&mut self, did_count: bool) {
        if !self.catch_up(did_count) {
            return;
        }
        if matches!(self.mode, Mode::Start) {
            return self.show_start();
        }
        self.waiting = None;
        self.events.push(SessionEvent::CaughtUp);
        if matches!(self.activity, Some(Activity::Questions(_))) {
            return self.ask_due();
        }
        self.say(sentence!("caption.caught-up"));
        self.show_as_it_stands();
        if let Mode::Hunt(mode) = &mut self.mode {
            mode.has_caught_up = true;
        }
    }

    /// Takes up what other tabs have made of the game, and returns whether that changed it.
    /// `did_count` is whether this was the attempt at a daily hunt that counts, before they wrote.
    pub(super) fn catch_up(&mut self, did_count: bool) -> bool {
        let before = self.stored_game().text;
        if let Some(newer) = self.newer_line() {
            // One that a later release wrote can't be read. This tab then goes on beside it.
            _ = self.resume(&newer);
        }
        // A daily hunt is the same one at every address. A second go at a finished one is left alone.
        let is_further = |first: &Game| {
            if first.is_over() { did_count } else { first.progress() > self.game.progress() }
        };
        if let Some(first) = self.first_attempt().filter(is_further) {
            self.game = first;
        }
        self.stored_game().text != before
    }

    fn newer_line(&self) -> Option<String> {
        let matches = |line: &str, is_this_hunt: &dyn Fn(Game) -> bool| {
            self.read(line).is_ok_and(|(activity, game)| activity.is_some() || game.is_some_and(is_this_hunt))
        };
        let Some(current) = &self.storage.current else {
            let mut games = self.storage.lines(Slot::Games).iter();
            return games.rfind(|line| matches(line, &|game| game.continues(&self.game))).cloned();
        };
        let seed = &self.game.settings().seed;
        self.storage.newer_than(current, |line| matches(line, &|game| game.settings().seed == *seed))
    }
}
