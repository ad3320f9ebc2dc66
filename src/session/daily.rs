//! The daily hunt and the daily puzzle. Only a first go counts, and only if it was begun on its own day.

use super::source::Source;
use super::{Mode, Session, Slot};
use crate::course::{Puzzle, Question, QuestionKind};
use crate::progress::{Dailies, DailyAnswer, DailyState, Day};
use crate::{Game, ParseError, Preset};
use catalogue::sentence;

impl Session {
    /// Goes back to a day's hunt, or deals it. A finished one is shown on its own day, and dealt again on any other.
    pub(super) fn choose_daily(&mut self, day: Day) -> Result<(), ParseError> {
        let seed = day.seed();
        let first =
            self.storage.attempts().first(&seed).filter(|first| day == self.today || !first.is_over());
        let mut unfinished = self.storage.lines(Slot::Games).iter().filter_map(|line| Game::load(line).ok());
        self.game = match first.or_else(|| unfinished.rfind(|game| game.settings().seed == seed)) {
            Some(begun) => begun,
            None => self.chosen_hunt(Preset::Classic, Some(seed))?,
        };
        self.storage.set_current(None);
        self.take_up();
        Ok(())
    }

    pub(super) fn is_daily(&self) -> bool {
        self.setup.is_free_play() && Day::of(&self.game.settings().seed).is_some()
    }

    /// The stored attempt that counts, if this is a daily hunt.
    pub(super) fn first_attempt(&self) -> Option<Game> {
        self.is_daily().then(|| self.storage.attempts().first(&self.game.settings().seed))?
    }

    /// Whether this is another day's hunt, which was not begun on that day.
    pub(super) fn is_out_of_date(&self, game: &Game) -> bool {
        let seed = &game.settings().seed;
        Day::of(seed).is_some_and(|day| day != self.today) && self.storage.attempts().first(seed).is_none()
    }

    /// Whether this is a daily hunt whose first attempt has yet to end.
    pub(super) fn counts_for_streak(&self) -> bool {
        self.is_daily()
            && !self.game.is_over()
            && !self.is_out_of_date(&self.game)
            && !self.first_attempt().is_some_and(|first| first.is_over())
    }

    pub(super) fn daily_hunts(&self) -> Dailies {
        Dailies::of_hunts(self.storage.attempts())
    }

    pub(super) fn daily_puzzles(&self) -> Dailies {
        Dailies::of_puzzles(self.storage.lines(Slot::DailyAnswers))
    }

    pub(super) fn daily_answer(&self, day: Day) -> Option<DailyAnswer> {
        DailyAnswer::on(day, self.storage.lines(Slot::DailyAnswers))
    }

    /// Asks the puzzle that the settings name, or else today's. A reload after midnight keeps one that is under way.
    pub(super) fn open_daily_puzzle(&mut self) {
        let shown = self.storage.first_line(Slot::Tab).parse().ok();
        let today =
            shown.filter(|&day| self.daily_puzzles().on(day) == DailyState::Begun).unwrap_or(self.today);
        let day = self.setup.daily.map_or(today, |daily| daily.day(today));
        self.storage.write(Slot::Tab, vec![day.to_string()]);
        let game = Puzzle::of_day(day).and_then(|puzzle| Game::load(&puzzle.save).ok());
        if let Some(Ok(question)) =
            game.map(|game| Question::on(&game, QuestionKind::SureWin, &self.setup.settings.names))
        {
            self.ask_daily(question, day);
        }
        if let Some(fault) = self.setup.faults.iter().find(|fault| fault.setting == "daily") {
            self.notify(sentence!("notice.bad-day", cause = fault.cause.clone()), None);
        }
    }

    /// With its first answer so far. Another day's finished puzzle is asked afresh, for practice.
    pub(super) fn ask_daily(&mut self, question: Question, day: Day) {
        let answer = self.daily_answer(day).filter(|answer| day == self.today || !answer.state.is_over());
        let counts = day == self.today || answer.is_some();
        _ = self.ask(
            question,
            Source::Daily { day, counts },
            &answer.map_or(String::new(), |answer| answer.moves),
        );
    }

    /// Stores the moves of a daily puzzle's first answer, so that none can be taken back.
    pub(super) fn count_daily(&mut self, moves: &str, state: DailyState) {
        if let Mode::Question(mode) = &self.mode
            && let Source::Daily { day, .. } = mode.source
            && self.is_first_try(mode)
        {
            let lines =
                DailyAnswer { day, state, moves: moves.into() }.among(self.storage.lines(Slot::DailyAnswers));
            self.storage.write(Slot::DailyAnswers, lines);
        }
    }
}
