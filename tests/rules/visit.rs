//! A player at an element, for the tests of sessions, activities and progress.

use find_your_dogs::coach::Solvers;
use find_your_dogs::course::{HandIn, Work};
use find_your_dogs::progress::Attempts;
use find_your_dogs::session::{ActivityProgress, Overview, Session};
use find_your_dogs::setup::Setup;
use find_your_dogs::{Coach, Game};

/// From a query such as "seed=a&autostart".
pub fn setup(query: &str) -> Setup {
    let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    Setup::read(&pairs.map(|(name, value)| (name.into(), value.into())).collect::<Vec<_>>())
}

pub struct Visit {
    pub session: Session,
    pub attempts: Attempts,
    solvers: Solvers,
}

impl Visit {
    pub fn new(query: &str) -> Self {
        Self::with(Session::open(setup(query), false).unwrap())
    }

    pub fn resuming(query: &str, stored: &str) -> Self {
        let mut visit = Self::new(query);
        visit.session.reopen(stored);
        visit
    }

    pub fn stored(&self) -> String {
        self.overview().record.text
    }

    /// The code for an activity with these settings.
    pub fn hand_in(&self, name: &str, query: &str) -> String {
        let work = Work::of(&setup(query), &self.stored()).unwrap();
        HandIn::new(name, &setup(query), work).unwrap().code()
    }

    pub fn with(session: Session) -> Self {
        Self { session, attempts: Attempts::default(), solvers: Solvers::default() }
    }

    /// Changes a copy of the game and shows it to the session, as the page does.
    pub fn act<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> &mut Self {
        let mut game = self.session.game().clone();
        change(&mut game);
        match self.overview().activity {
            Some(_) => self.session.follow_activity(&game, &mut self.solvers),
            None => self.session.follow(&game, &mut self.attempts),
        }
        self
    }

    pub fn play(&mut self, moves: &str) -> &mut Self {
        self.act(|game| super::play(game, moves))
    }

    pub fn move_once(&mut self) -> &mut Self {
        self.act(|game| game.play(game.legal_moves()[0]).unwrap())
    }

    pub fn quit(&mut self) -> &mut Self {
        self.act(|game| game.quit().unwrap())
    }

    /// Makes the coach's moves from the start of the hunt, unassisted.
    pub fn play_well(&mut self) -> &mut Self {
        let mut settings = self.session.game().settings().clone();
        settings.coach = Coach::Always;
        let mut coach = Game::new(settings);
        coach.play_out(self.solvers.for_rules(coach.settings().rules)).unwrap();
        for played in coach.log().iter().filter_map(|turn| turn.played) {
            self.act(|game| game.play(played).unwrap());
        }
        self
    }

    pub fn overview(&self) -> Overview {
        self.session.overview()
    }

    pub fn activity(&self) -> ActivityProgress {
        self.overview().activity.unwrap()
    }

    pub fn scores(&self) -> Vec<Option<u8>> {
        self.activity().results.iter().map(|result| result.score).collect()
    }
}
