//! How far a player has come in the flight school: through its levels, and then a real hunt.

use super::{CHAPTERS, LEVELS};
use catalogue::Sentence;
use serde::Serialize;
use tsify::Tsify;

/// @internal
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(type = "number | 'hunt'")]
pub enum Stop {
    Hunt,
    #[serde(untagged)]
    Level(u8),
}

/// @internal
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct School {
    pub chapters: Vec<ChapterOutline>,
    pub stops: Vec<Stop>,
    pub passed: Vec<Stop>,
    pub levels_passed: usize,
    /// There is none once every stop has been passed, which earns the wings.
    pub next: Option<Stop>,
}

/// @internal
#[derive(Debug, Serialize, Tsify)]
pub struct ChapterOutline {
    pub title: Sentence,
    pub levels: Vec<u8>,
}

impl Stop {
    fn all() -> impl Iterator<Item = Self> {
        LEVELS.iter().map(|level| Self::Level(level.number)).chain([Self::Hunt])
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|&stop| stop != self).nth(1)
    }

    /// What is stored once it has been passed.
    pub fn line(self) -> String {
        match self {
            Self::Level(number) => number.to_string(),
            Self::Hunt => "hunt".into(),
        }
    }
}

impl School {
    pub fn after(lines: &[String]) -> Self {
        let passed: Vec<_> = Stop::all().filter(|stop| lines.contains(&stop.line())).collect();
        let chapters = CHAPTERS.iter().zip(1..).map(|(chapter, number)| ChapterOutline {
            title: (chapter.title)(),
            levels: LEVELS.iter().filter(|level| level.chapter == number).map(|level| level.number).collect(),
        });
        Self {
            chapters: chapters.collect(),
            stops: Stop::all().collect(),
            levels_passed: passed.iter().filter(|&&stop| stop != Stop::Hunt).count(),
            // After the furthest one passed, since a player may skip ahead. After the last come any that were skipped.
            next: (passed.last().and_then(|stop| stop.next()))
                .or_else(|| Stop::all().find(|stop| !passed.contains(stop))),
            passed,
        }
    }
}
