//! What has just happened, for a page to say aloud, sound, animate or pass on to its host.

use crate::course::{QuestionKind, Stop};
use crate::{Event, Move, State, Status, Turn};
use catalogue::Sentence;
use serde::Serialize;
use tsify::Tsify;

/// @internal
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "name", content = "detail", rename_all = "camelCase")]
pub enum SessionEvent {
    /// For the host. A hunt that is resumed, or that another tab played, sends none.
    Turn(Turn),
    /// For the host.
    Answer {
        ask: QuestionKind,
        right: bool,
    },
    /// A turn is newly on the screen.
    TurnShown(ShownTurn),
    /// A hint, a move of the review, a question or its marking is newly on the screen.
    Shown,
    DialogOpened,
    Say(Sentence),
    /// Another tab has changed what the player was looking at.
    CaughtUp,
    /// A question took no move into this state.
    NotConnected(State),
    /// The flight school goes on to this stop.
    GoTo(Stop),
    SchoolFinished,
    NoMistakesLeft,
}

/// @internal
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct ShownTurn {
    #[serde(rename = "move")]
    pub played: Option<Move>,
    #[tsify(type = "TurnEvent")]
    pub event: Event,
    pub status: Status,
    /// Where a move was made from, if the player watched it with a clear head.
    pub from: Option<State>,
}

impl ShownTurn {
    /// `before` is the status that the player was looking at, if this turn follows from it.
    pub(super) fn new(step: crate::Step, before: Option<Status>) -> Self {
        let from =
            step.status.senses.and(before.and_then(|before| before.senses)).map(|senses| senses.location);
        Self { played: step.played, event: step.event, status: step.status, from }
    }
}
