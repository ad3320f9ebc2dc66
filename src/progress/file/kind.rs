//! Which of the browser's keys hold progress.

pub const ATTEMPTS: &str = "find-your-dogs:results:1";
/// It follows the key of a page's unfinished games.
pub const LAST_GAME: &str = ":last";
const GAMES: [&str; 4] = ["find-your-dogs", "battleships", "ark", "escape"];
/// Their work is someone's by name, and travels in a hand-in code.
const ACTIVITY_SETTINGS: [&str; 4] = ["hunts", "puzzles", "chapter", "quiz"];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Attempts,
    DailyAnswers,
    /// Lines that are only ever added, such as the levels passed.
    List,
    Games,
    LastGame,
    Marks,
}

impl Kind {
    pub fn of(key: &str) -> Option<Self> {
        let (game, rest) = key.split_once(':').filter(|(game, _)| GAMES.contains(game))?;
        let is_activity = ACTIVITY_SETTINGS.iter().any(|setting| has_setting(key, setting));
        match rest {
            _ if key == ATTEMPTS => Some(Self::Attempts),
            "daily-puzzle:1" if game == GAMES[0] => Some(Self::DailyAnswers),
            _ if game == GAMES[0] && (rest == "guide:1" || rest.starts_with("learn:1:")) => Some(Self::List),
            _ if !rest.starts_with('/') || !rest.contains('?') || is_activity => None,
            _ if rest.ends_with(LAST_GAME) => Some(Self::LastGame),
            _ if rest.ends_with(":marks-1") => Some(Self::Marks),
            _ => Some(Self::Games),
        }
    }
}

/// Whether a page's key names this setting.
pub fn has_setting(key: &str, setting: &str) -> bool {
    key.split(['?', '&']).skip(1).any(|pair| pair.split_once('=').is_some_and(|(name, _)| name == setting))
}
