//! The flight school. Each level is a position and a question, and has its sentences in the catalogue by number.
//!
//! Links and stored progress name a level by its number, so a number keeps its question. Hand-ins name a
//! chapter, so a chapter keeps its levels.

use super::QuestionKind;
use crate::setup::{CHAPTER_COUNT, Setup};
use crate::who::Who;
use crate::{Game, Names, Reveal, Settings};
use catalogue::{Entry, Sentence, sentence};

/// The first few have their answers drawn on the map.
const LEVELS_WITH_ANSWERS: u8 = 2;

pub struct Chapter {
    pub title: fn() -> Sentence,
    /// Whose sound has been taught so far, and so is shown.
    pub clues: &'static [Who],
    pub aid: Option<Aid>,
}

/// What a chapter's map shows, and an ordinary question's doesn't.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aid {
    DogsInSight,
    /// Those of the state where an earlier clue was heard.
    EarlierRoutes,
    Odds,
}

#[derive(Debug)]
pub struct Level {
    pub number: u8,
    /// From 1.
    pub chapter: u8,
    pub kind: QuestionKind,
    /// As in an address.
    settings: &'static str,
    /// Those that set the position up.
    moves: &'static str,
    /// The number of the state that its note points at.
    pub about: u8,
    /// Of its title, its note and its moral.
    entries: [Entry; 3],
}

macro_rules! level {
    ($number:literal, $chapter:literal, $kind:ident, $settings:literal, $moves:literal, $about:literal) => {{
        assert!($chapter <= CHAPTER_COUNT, "a level's chapter must be in CHAPTERS");
        Level {
            number: $number,
            chapter: $chapter,
            kind: QuestionKind::$kind,
            settings: $settings,
            moves: $moves,
            about: $about,
            entries: [
                entry(&[concat!("level.", $number, ".title")]),
                entry(&[concat!("level.", $number, ".note")]),
                entry(&[concat!("level.", $number, ".moral")]),
            ],
        }
    }};
}

pub static CHAPTERS: [Chapter; CHAPTER_COUNT as usize] = [
    Chapter { title: || sentence!("school.chapter.1"), clues: &[], aid: Some(Aid::DogsInSight) },
    Chapter { title: || sentence!("school.chapter.2"), clues: &[Who::Dogs], aid: None },
    Chapter { title: || sentence!("school.chapter.3"), clues: &[Who::Dogs], aid: Some(Aid::EarlierRoutes) },
    Chapter { title: || sentence!("school.chapter.4"), clues: &Who::BOTH, aid: Some(Aid::EarlierRoutes) },
    Chapter { title: || sentence!("school.chapter.5"), clues: &Who::BOTH, aid: Some(Aid::Odds) },
];

pub static LEVELS: &[Level] = &[
    // Flying and calling, with the dogs in sight.
    level!(1, 1, SureWin, "start=1,4,6", "", 4),
    level!(2, 1, SureWin, "start=1,7,6", "", 1),
    level!(3, 1, SureWin, "start=3,4,6", "", 4),
    level!(4, 1, SureWin, "start=4,7,6", "", 7),
    // Barking and silence.
    level!(5, 2, Dogs, "start=1,8,6", "", 1),
    level!(6, 2, Dogs, "start=3,8,6", "", 3),
    level!(7, 2, Dogs, "start=1,3,6", "c8", 8),
    level!(8, 2, Dogs, "start=1,8,6", "f4 c8", 1),
    // Two clues together.
    level!(9, 3, Dogs, "start=1,8,6", "f4", 1),
    level!(10, 3, SureWin, "start=1,2,6", "f3", 1),
    level!(11, 3, Dogs, "start=1,7,6", "f4", 1),
    level!(12, 3, SureWin, "start=1,8,7", "f2", 1),
    // Jarnaby and the daze.
    level!(13, 4, Jarnaby, "start=5,8,1", "f3", 3),
    level!(14, 4, SureWin, "start=5,8,1", "f3", 1),
    level!(15, 4, Move, "start=8,5,1", "f1 f2", 1),
    level!(16, 4, SureWin, "start=8,2,6", "f1", 1),
    // When a gamble pays.
    level!(17, 5, Move, "start=1,8,6", "", 1),
    level!(18, 5, Move, "start=4,8,6", "f1", 1),
    level!(19, 5, Move, "start=4,8,6&preset=careful", "f1", 1),
    level!(20, 5, Move, "start=4,8,6&preset=careful&calls-to-win=1&move-limit=2", "f1", 1),
];

/// Only pages show a level's sentences, so the wasm holds their keys and no English.
const fn entry(key: &'static [&'static str; 1]) -> Entry {
    Entry { key: key[0], blanks: &["villain"], forms: key }
}

impl Level {
    pub fn numbered(number: u8) -> Option<&'static Self> {
        LEVELS.iter().find(|level| level.number == number)
    }

    pub fn chapter(&self) -> &'static Chapter {
        &CHAPTERS[usize::from(self.chapter) - 1]
    }

    /// Its title, its note and its moral.
    pub fn sentences(&'static self, names: &Names) -> [Sentence; 3] {
        self.entries.each_ref().map(|entry| Sentence::new(entry, [(&names.villain).into()]))
    }

    pub fn has(&self, aid: Aid) -> bool {
        self.chapter().aid == Some(aid)
    }

    pub fn draws_answer(&self) -> bool {
        self.number <= LEVELS_WITH_ANSWERS
    }

    pub(super) fn game(&self, names: &Names) -> Game {
        let mut game = Game::new(Settings { names: names.clone(), ..self.settings() });
        self.moves.split(' ').flat_map(str::parse).for_each(|played| _ = game.play(played));
        game
    }

    pub(super) fn in_sight(&self) -> Option<Reveal> {
        let start = self.settings().start.filter(|_| self.has(Aid::DogsInSight))?;
        Some(Reveal { dogs: start.dogs, jarnaby: start.jarnaby })
    }

    fn settings(&self) -> Settings {
        Setup::of_query(self.settings).settings
    }
}
