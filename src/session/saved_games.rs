//! Stores each unfinished game as one line, which every move replaces. So a tab whose line has gone knows that another
//! tab has played on.

use super::storage::{Slot, Storage};

/// A hunt's save code, or an activity's record.
#[derive(Clone)]
pub(super) struct StoredGame {
    pub text: String,
    pub is_over: bool,
    /// Whether a later visit should resume it.
    pub lasts: bool,
}

/// What a tab is showing, so that a reload can show it again.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TabScreen {
    Start,
    Game,
    Review(usize),
}

impl Storage {
    /// This tab's game, if it had one, and its screen. There is neither on a new visit.
    pub fn before_reload(&self) -> Option<(Option<String>, TabScreen)> {
        let (text, rest) = self.lines(Slot::Tab).split_first()?;
        let screen = match rest.first().map_or("", String::as_str) {
            "start" => TabScreen::Start,
            step => step.parse().map_or(TabScreen::Game, TabScreen::Review),
        };
        Some((Some(text.clone()).filter(|text| !text.is_empty()), screen))
    }

    pub fn store_screen(&mut self, screen: TabScreen) {
        let screen = match screen {
            TabScreen::Start => "start".into(),
            TabScreen::Game => String::new(),
            TabScreen::Review(step) => step.to_string(),
        };
        let text = self.current.as_ref().map(|game| game.text.clone()).unwrap_or_default();
        self.write(Slot::Tab, vec![text, screen]);
    }

    /// Says which stored game the next one replaces. With none, it is stored beside the rest.
    pub fn set_current(&mut self, game: Option<StoredGame>) {
        self.current = game;
        self.others.clear();
        self.store_screen(TabScreen::Game);
    }

    pub fn store_game(&mut self, game: StoredGame) {
        if self.is_current(&game.text) {
            return;
        }
        let mut others = self.lines(Slot::Games).to_vec();
        others.retain(|line| !self.is_current(line) && *line != game.text);
        let own = vec![game.text.clone()];
        // Another tab hears of each write, so the new place is filled before the old one is emptied.
        if game.lasts {
            self.write(Slot::Games, [others.clone(), own].concat());
            self.write(Slot::LastGame, Vec::new());
        } else {
            self.write(Slot::LastGame, own);
            self.write(Slot::Games, others.clone());
        }
        self.set_current(Some(game));
        self.others = others;
    }

    /// What another tab has made of the `current` game.
    pub fn newer_than(&self, current: &StoredGame, is_same_game: impl Fn(&str) -> bool) -> Option<String> {
        let games = self.lines(Slot::Games);
        let is_untouched = if current.lasts { games.contains(&current.text) } else { current.is_over };
        if is_untouched {
            return None;
        }
        let all = games.iter().chain(self.lines(Slot::LastGame));
        let mut new = all.filter(|line| **line != current.text && !self.others.contains(line));
        let same = new.clone().rfind(|line| is_same_game(line));
        // The other tab may have gone on to its next game by now.
        same.or_else(|| new.next_back().filter(|_| current.lasts)).cloned()
    }

    fn is_current(&self, line: &str) -> bool {
        self.current.as_ref().is_some_and(|current| current.text == line)
    }
}
