//! All that a page draws, as plain data. It holds only what the player may know.

mod dailies;
mod dialog;
mod feedback;
mod hunt;
mod map;
mod question;
mod results;
mod review;
mod share;

pub use dailies::{CalendarView, TodayView};
pub use dialog::{AskView, DialogView};
pub use feedback::{MarkingView, Sign};
pub use hunt::{EndingScreen, HintView, HuntScreen, LogLine, MarksView};
pub use map::MapView;
pub use question::QuestionScreen;
pub use results::ResultsView;
pub use review::ReviewScreen;
pub use share::ShareView;

use super::{Command, HostKind, Mode, Session};
use crate::course::Activity;
use crate::{Coach, Names, Preset, Rules, Settings};
use catalogue::{Sentence, Value, sentence};
use serde::Serialize;
use tsify::Tsify;

/// @internal
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub screen: Screen,
    pub map: MapView,
    pub names: Names,
    pub rules: Rules,
    /// The line under the title.
    pub captions: Vec<Value>,
    /// The line under the map.
    pub tip: Option<Tip>,
    pub notice: Option<Notice>,
    pub dialog: Option<DialogView>,
    /// Whether to say that a command is waiting for the coach.
    pub is_waiting: bool,
    /// Whether there is a dialog, a hint or a waiting command for `Command::Cancel` to close.
    pub may_cancel: bool,
    pub is_coach_on: bool,
    /// Whether the player chooses the hunt, and has statistics.
    pub is_free_play: bool,
    /// Whether the player may go home or play again.
    pub may_leave: bool,
    /// Whether the player may reset a hunt, or try it again from its review.
    pub may_retry: bool,
    /// An activity's deals are not passed on, or made into questions.
    pub may_share: bool,
    pub activity: Option<ActivityView>,
}

/// @internal
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "name", rename_all = "camelCase")]
pub enum Screen {
    Start(StartScreen),
    Hunt(HuntScreen),
    Ending(EndingScreen),
    Review(ReviewScreen),
    Question(Box<QuestionScreen>),
}

/// @internal
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StartScreen {
    pub preset: Preset,
    pub is_from_link: bool,
    pub is_under_way: bool,
    pub has_other_hunt: bool,
    /// Whether a hunt has a wrong call to spare, so that a guess can be fair.
    pub allows_guess: bool,
    /// It leads the screen once the player has won a hunt.
    pub today: Option<TodayView>,
}

/// @internal
#[derive(Debug, Serialize, Tsify)]
pub struct Tip {
    pub text: Sentence,
    /// What it explains to a newcomer, for the page to point out.
    pub topic: Option<&'static str>,
}

/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Notice {
    pub text: Sentence,
    pub remedy: Option<Remedy>,
}

/// The command of a notice's own button.
///
/// @internal
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Remedy {
    Discard,
    CarryOn,
    /// The page opens its address again, without the seed's last punctuation.
    MendSeed,
}

/// @internal
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ActivityView {
    /// Which hunt is being scored, until all are done.
    pub progress: Option<Sentence>,
    pub note: Option<Sentence>,
    pub is_hand_in_due: bool,
    /// For the next student at a shared computer.
    pub offers_afresh: bool,
    /// Whether nothing has been done, so that work from elsewhere may be taken up.
    pub offers_code: bool,
}

impl From<Sentence> for Tip {
    fn from(text: Sentence) -> Self {
        Self { text, topic: None }
    }
}

impl Session {
    pub(super) fn view(&self) -> View {
        let (screen, map, tip) = match &self.mode {
            Mode::Start => (Screen::Start(self.start_screen()), MapView::default(), None),
            Mode::Hunt(mode) => self.hunt_view(mode),
            Mode::Review(mode) => self.review_view(mode),
            Mode::Question(mode) => self.question_view(mode),
        };
        let Settings { names, rules, coach, .. } = self.game_shown().settings().clone();
        let is_of_earlier_hunt = matches!(&self.mode, Mode::Review(mode) if mode.earlier.is_some());
        let may_leave = self.host != HostKind::Viewer;
        View {
            screen,
            map,
            names,
            rules,
            captions: self.captions(),
            tip,
            notice: self.notice.clone(),
            dialog: self.dialog.clone(),
            // The tip says that a hint is on its way.
            is_waiting: self.waiting.as_ref().is_some_and(|command| *command != Command::Hint),
            may_cancel: self.dialog.is_some()
                || self.waiting.is_some()
                || matches!(&self.mode, Mode::Hunt(mode) if mode.hint.is_some()),
            is_coach_on: coach == Coach::Always,
            is_free_play: self.setup.is_free_play() && !matches!(self.mode, Mode::Question(_)),
            may_leave,
            may_retry: may_leave && !self.is_scoring() && !is_of_earlier_hunt,
            may_share: self.may_share(),
            activity: self.activity.as_ref().map(|activity| self.activity_view(activity)),
        }
    }

    fn start_screen(&self) -> StartScreen {
        let Settings { preset, rules, .. } = self.game.settings();
        StartScreen {
            preset: *preset,
            is_from_link: self.is_from_link(),
            is_under_way: self.is_under_way(),
            has_other_hunt: !self.other_hunts().is_empty(),
            allows_guess: rules.calls_to_lose.get() > 1,
            today: (self.setup.is_free_play() && self.storage.attempts().has_win())
                .then(|| self.today_view()),
        }
    }

    fn activity_view(&self, activity: &Activity) -> ActivityView {
        let progress =
            sentence!("activity.progress", number = activity.done() + 1, count = activity.length());
        ActivityView {
            progress: self.is_scoring().then_some(progress),
            note: self.activity_note(),
            is_hand_in_due: self.is_hand_in_due(),
            offers_afresh: self.is_returning
                && self.may_start_afresh()
                && (self.is_under_way() || !self.author().name.is_empty())
                && self.step_under_review().is_none(),
            offers_code: self.may_start_afresh() && !self.has_work(),
        }
    }

    fn is_under_way(&self) -> bool {
        self.game.steps.len() > 1 || self.activity.as_ref().is_some_and(|activity| activity.done() > 0)
    }

    fn captions(&self) -> Vec<Value> {
        let is_someone_elses =
            self.host != HostKind::Viewer && self.game.steps.len() > 1 && self.is_from_link();
        let own = match &self.mode {
            Mode::Question(mode) => self.source_caption(mode),
            _ if is_someone_elses => Some(sentence!("caption.shared")),
            mode => self.daily_hunt_caption(mode),
        };
        let name = self.author().name;
        // At a shared computer, it tells the next student whose work this is.
        let whose = (self.is_returning && self.may_start_afresh() && !name.is_empty())
            .then(|| sentence!("afresh.whose", name = name));
        let assignment = self.setup.assignment.clone().map(Value::from);
        assignment.into_iter().chain([own, whose].into_iter().flatten().map(Value::from)).collect()
    }
}
