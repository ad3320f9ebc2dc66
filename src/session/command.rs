//! All that a player, a host's script or another tab can do to a session.

use super::StoredLines;
use crate::course::QuestionKind;
use crate::progress::Day;
use crate::who::Who;
use crate::{Preset, State};
use serde::Deserialize;
use tsify::Tsify;

/// One that means nothing in the session's mode does nothing.
///
/// @internal
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// Opens what the settings name, or goes on from what is stored. It brings what has been written since `Session::new`.
    Open(Vec<StoredLines>),
    /// Another tab has written these lines. A command that was given before the page knew of them comes along.
    Stored(Vec<StoredLines>, #[tsify(type = "Command | null")] Option<Box<Command>>),
    /// The coach has solved what the last reply asked for.
    Solved,

    Show(Dialog),
    /// Closes the dialog or the hint.
    Cancel,
    /// Closes the notice.
    Dismiss,
    /// Deletes the stored game that can't be read.
    Discard,

    // The start screen.
    Play,
    Preset(Preset),
    /// Today's hunt.
    Daily,
    DailyOf(Day),
    /// Opens the calendar at a day.
    ShowDay(Day),
    /// With the other unfinished hunt, or with several, to the list of them.
    CarryOn,
    /// The unfinished hunt with this code.
    Resume(String),

    // A hunt. Flying and calling answer a question too.
    Fly(#[tsify(type = "number")] State),
    Call(#[tsify(type = "number")] State),
    Quit,
    Reset,
    PlayAgain,
    Home,
    Hint,
    Odds,
    /// A host's script has asked the coach for help.
    Assist,
    Cross(Who, #[tsify(type = "number")] State),
    RubOut(Who),

    // The review.
    /// At a move, counted from 0.
    Review(usize),
    StepBy(isize),
    LeaveReview,
    /// Plays on from just before the move under review.
    Retry,
    /// Plays on from after so many moves.
    Rewind(usize),

    // A question.
    Pick(#[tsify(type = "number")] State),
    Check,
    Again,
    Next,
    /// Shows someone's answer as it was marked, and counts nothing.
    ShowAnswer(String),

    // An activity.
    /// Reviews a finished hunt or question, counted from 0.
    ShowItem(usize),
    /// The name and the student ID, as typed.
    Name(String, String),
    StartAfresh,
    /// Takes up the work in the hand-in code that this text holds.
    TakeUpCode(String),
}

/// @internal
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Dialog {
    Rules,
    Languages,
    Logbook,
    Statistics,
    Calendar,
    More,
    ProgressFile,
    Unfinished,
    Reset,
    Quit,
    Share,
    /// A question of this kind on the position under review.
    Ask(QuestionKind),
    Results,
    /// The results, with the hand-in code.
    HandIn,
    /// Asks for a hand-in code to carry on from.
    FromCode,
    StartAfresh,
}

/// The kind of page that the element is on.
///
/// @internal
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum HostKind {
    Plain,
    /// Its settings came from a link that may have gained punctuation on the way.
    Link,
    /// A learning platform grades the activity, so it can't be started afresh.
    Gradebook,
    /// It shows someone's work, which can't be played on.
    Viewer,
    /// The flight school's levels, one after another.
    Levels,
    /// The hunt that ends the flight school.
    LastHunt,
    Puzzles,
    DailyPuzzle,
    Mistakes,
}

impl Command {
    /// Whether it shows that the player has moved on, and no longer wants what the coach was working on.
    pub(super) fn replaces_waiting(&self) -> bool {
        !matches!(self, Self::Open(_) | Self::Play | Self::Solved | Self::Assist | Self::Dismiss)
    }
}
