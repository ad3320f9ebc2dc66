//! What the player is told. Nothing here gives away what is hidden until the hunt is over.

use crate::{Action, Move, Rules, State, States};
use serde::{Serialize, Serializer, ser::SerializeStruct};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[tsify(rename = "TurnEvent")]
#[non_exhaustive]
pub enum Event {
    Started,
    NotConnected,
    Flew,
    StartledDogs,
    MetJarnaby,
    GoodCall,
    WrongCall,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Phase {
    Playing,
    Won,
    Caught,
    Deported,
    OutOfTime,
    Quit,
}

impl Phase {
    /// Each way to end, by the name that reports and stored activities give it.
    #[doc(hidden)]
    pub const ENDINGS: [(Self, &str); 5] = [
        (Self::Won, "won"),
        (Self::Caught, "caught"),
        (Self::Deported, "deported"),
        (Self::OutOfTime, "out-of-time"),
        (Self::Quit, "quit"),
    ];

    #[doc(hidden)]
    pub fn ending_name(self) -> Option<&'static str> {
        Self::ENDINGS.iter().find(|(ending, _)| *ending == self).map(|&(_, name)| name)
    }
}

/// All that a daze takes away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Senses {
    pub location: State,
    #[tsify(type = "State[]")]
    pub connections: States,
    pub good_calls: u8,
    pub wrong_calls: u8,
    /// The dogs are in a connected state.
    pub barking: bool,
    /// Jarnaby is in a connected state.
    pub music: bool,
}

/// While playing dazed, every sense is missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Tsify)]
#[tsify(type = "{ phase: Phase; moves: number; dazed: boolean; dazeLeft: number } \
                & (Senses | Record<keyof Senses, null>)")]
#[non_exhaustive]
pub struct Status {
    pub phase: Phase,
    pub moves: u16,
    /// The flights that it will take to clear your head.
    pub daze_left: u8,
    /// Missing while playing dazed.
    pub senses: Option<Senses>,
}

/// One flat object, in which missing senses are nulls.
impl Serialize for Status {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut status = serializer.serialize_struct("Status", 10)?;
        status.serialize_field("phase", &self.phase)?;
        status.serialize_field("moves", &self.moves)?;
        status.serialize_field("dazed", &(self.daze_left > 0))?;
        status.serialize_field("dazeLeft", &self.daze_left)?;
        status.serialize_field("location", &self.senses.map(|senses| senses.location))?;
        status.serialize_field("connections", &self.senses.map(|senses| senses.connections))?;
        status.serialize_field("goodCalls", &self.senses.map(|senses| senses.good_calls))?;
        status.serialize_field("wrongCalls", &self.senses.map(|senses| senses.wrong_calls))?;
        status.serialize_field("barking", &self.senses.map(|senses| senses.barking))?;
        status.serialize_field("music", &self.senses.map(|senses| senses.music))?;
        status.end()
    }
}

/// Where they were when the hunt ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Reveal {
    pub dogs: State,
    pub jarnaby: State,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Turn {
    /// The flight or call that led here. Starting and quitting are neither.
    #[serde(rename = "move")]
    pub played: Option<Move>,
    #[tsify(type = "TurnEvent")]
    pub event: Event,
    pub message: String,
    pub status: Status,
    /// The last 20 states flown into, oldest first.
    pub history: Vec<State>,
    pub reveal: Option<Reveal>,
    /// Only on the turn that starts a hunt.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
}

/// The facts of a turn, before they are put into words.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Step {
    pub played: Option<Move>,
    pub event: Event,
    pub status: Status,
}

impl Step {
    pub(crate) fn flown_into(&self) -> Option<State> {
        self.played.filter(|played| played.action == Action::Fly).map(|played| played.state)
    }
}
