//! The session's copy of what the page stores, and the writes that the page has yet to make.

use super::saved_games::StoredGame;
use crate::progress::{Attempts, Replayed};
use serde::{Deserialize, Serialize};
use std::mem::take;
use tsify::Tsify;

/// Each holds lines of text. `docs/saves.md` gives their keys and forms.
///
/// @internal
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Slot {
    /// The unfinished games, newest last.
    Games,
    /// The last game written, if a later visit should not resume it.
    LastGame,
    /// This tab's game and screen. The page gives it only after a reload or Back.
    Tab,
    Marks,
    /// The name and the ID that this activity is handed in under.
    Name,
    /// The last name and ID typed for any activity.
    Student,
    /// The mark of this attempt at the activity.
    AttemptMark,
    Attempts,
    /// The first answer to each daily puzzle.
    DailyAnswers,
    Preset,
    Guide,
    Levels,
    Practice,
    /// The games stored for every address of the site. It is only read.
    EveryGame,
}

/// @internal
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct StoredLines(pub Slot, pub Vec<String>);

#[derive(Default)]
pub(super) struct Storage {
    slots: Vec<StoredLines>,
    writes: Vec<StoredLines>,
    replayed: Replayed,
    /// The stored game that this tab is playing.
    pub current: Option<StoredGame>,
    /// The other games that were stored when this tab last wrote. So none of them is `current`, played on.
    pub others: Vec<String>,
}

impl Storage {
    pub fn holding(slots: Vec<StoredLines>) -> Self {
        Self { slots, ..Self::default() }
    }

    pub fn lines(&self, slot: Slot) -> &[String] {
        self.slots.iter().find(|stored| stored.0 == slot).map_or(&[], |stored| &stored.1)
    }

    pub fn first_line(&self, slot: Slot) -> &str {
        self.lines(slot).first().map_or("", String::as_str)
    }

    pub fn attempts(&self) -> Attempts<'_> {
        Attempts(self.lines(Slot::Attempts), &self.replayed)
    }

    /// Takes in what is stored already.
    pub fn update(&mut self, stored: StoredLines) {
        self.slots.retain(|old| old.0 != stored.0);
        self.slots.push(stored);
    }

    pub fn write(&mut self, slot: Slot, lines: Vec<String>) {
        if lines != self.lines(slot) {
            self.writes.push(StoredLines(slot, lines.clone()));
            self.update(StoredLines(slot, lines));
        }
    }

    pub fn append(&mut self, slot: Slot, line: String) {
        self.write(slot, [self.lines(slot), &[line]].concat());
    }

    pub fn take_writes(&mut self) -> Vec<StoredLines> {
        take(&mut self.writes)
    }
}
