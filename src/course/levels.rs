//! The flight school. Each level is a position and a question, and has its sentences in the catalogue by number.
//!
//! Links and stored progress name a level by its number, so a number keeps its lesson.

use super::QuestionKind::{self, Dogs, Jarnaby, Move, SureWin};
use crate::setup::Setup;
use crate::{Game, Names, Reveal, Settings};
use serde::Serialize;
use tsify::Tsify;

const CHAPTER_LENGTH: u8 = 4;

/// @internal
#[derive(Debug, Serialize, Tsify)]
pub struct Level {
    pub number: u8,
    /// From 1.
    pub chapter: u8,
    /// The number of the state that its note points at.
    about: u8,
    #[serde(skip)]
    pub ask: QuestionKind,
    /// As in an address.
    #[serde(skip)]
    settings: &'static str,
    /// Those that set the position up.
    #[serde(skip)]
    moves: &'static str,
}

pub static LEVELS: [Level; 20] = [
    // Flying and calling, with the dogs in sight.
    level(1, SureWin, "start=1,4,6", "", 4),
    level(2, SureWin, "start=1,7,6", "", 1),
    level(3, SureWin, "start=3,4,6", "", 4),
    level(4, SureWin, "start=4,7,6", "", 7),
    // Barking and silence.
    level(5, Dogs, "start=1,8,6", "", 1),
    level(6, Dogs, "start=3,8,6", "", 3),
    level(7, Dogs, "start=1,3,6", "c8", 8),
    level(8, Dogs, "start=1,8,6", "f4 c8", 1),
    // Two clues together.
    level(9, Dogs, "start=1,8,6", "f4", 1),
    level(10, SureWin, "start=1,2,6", "f3", 1),
    level(11, Dogs, "start=1,7,6", "f4", 1),
    level(12, SureWin, "start=1,8,7", "f2", 1),
    // Jarnaby and the daze.
    level(13, Jarnaby, "start=5,8,1", "f3", 3),
    level(14, SureWin, "start=5,8,1", "f3", 1),
    level(15, Move, "start=8,5,1", "f1 f2", 1),
    level(16, SureWin, "start=8,2,6", "f1", 1),
    // When a gamble pays.
    level(17, Move, "start=1,8,6", "", 1),
    level(18, Move, "start=4,8,6", "f1", 1),
    level(19, Move, "start=4,8,6&preset=careful", "f1", 1),
    level(20, Move, "start=4,8,6&preset=careful&calls-to-win=1&move-limit=2", "f1", 1),
];

const fn level(
    number: u8,
    ask: QuestionKind,
    settings: &'static str,
    moves: &'static str,
    about: u8,
) -> Level {
    Level { number, chapter: number.div_ceil(CHAPTER_LENGTH), about, ask, settings, moves }
}

impl Level {
    pub(super) fn numbered(text: &str) -> Option<&'static Self> {
        LEVELS.iter().find(|level| text.parse() == Ok(level.number))
    }

    pub(super) fn game(&self, names: &Names) -> Option<Game> {
        let mut game = Game::new(Settings { names: names.clone(), ..self.settings() });
        for played in self.moves.split_terminator(' ') {
            game.play(played.parse().ok()?).ok()?;
        }
        Some(game)
    }

    /// The first chapter has no clues to read.
    pub(super) fn in_sight(&self) -> Option<Reveal> {
        let start = self.settings().start.filter(|_| self.chapter == 1)?;
        Some(Reveal { dogs: start.dogs, jarnaby: start.jarnaby })
    }

    fn settings(&self) -> Settings {
        Setup::of_query(self.settings).settings
    }
}
