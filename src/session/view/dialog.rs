//! What each dialog says. It is worked out as the dialog opens, and any turn closes it.

use super::hunt::{Story, story};
use super::{CalendarView, ResultsView, ShareView};
use crate::coach::Solvers;
use crate::course::{HuntResult, Question, QuestionKind, Unaskable};
use crate::progress::{Day, RecentScores, Statistics};
use crate::session::{Dialog, Session, SessionEvent};
use crate::{Game, Names, Preset, Settings, State};
use catalogue::{Sentence, Value, sentence};
use serde::Serialize;
use tsify::Tsify;

/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "name", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum DialogView {
    Rules,
    Languages,
    Logbook(Story),
    /// The recent scores follow once the coach has solved their rules.
    Statistics {
        totals: Statistics,
        recent: Option<RecentScores>,
    },
    Calendar(CalendarView),
    More,
    ProgressFile,
    Unfinished {
        hunts: Vec<UnfinishedHunt>,
    },
    Reset {
        costs: Vec<Sentence>,
    },
    Quit {
        costs: Vec<Sentence>,
    },
    Share(ShareView),
    Ask {
        kind: QuestionKind,
        question: AskView,
    },
    Results(ResultsView),
    /// With why the last code was not taken.
    FromCode {
        fault: Option<Sentence>,
    },
    StartAfresh,
}

/// A question on a position: the settings that ask it, as in an address, or else why it can't be asked.
///
/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct AskView {
    pub query: Option<String>,
    pub refusal: Option<Sentence>,
}

/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct UnfinishedHunt {
    pub code: String,
    pub preset: Preset,
    /// If it is a daily hunt.
    pub date: Option<Value>,
    pub moves: u16,
    pub history: Vec<State>,
}

impl From<Game> for UnfinishedHunt {
    fn from(game: Game) -> Self {
        let Settings { seed, preset, .. } = game.settings();
        let date = Day::of(seed).map(Value::from);
        Self {
            code: game.save(),
            preset: *preset,
            date,
            moves: game.status().moves,
            history: game.turn().history,
        }
    }
}

impl AskView {
    pub fn of(question: Result<Question, Unaskable>, solvers: &mut Solvers) -> Self {
        let query = question.and_then(|question| question.checked_query(solvers));
        Self { refusal: query.as_ref().err().map(|cause| cause.sentence()), query: query.ok() }
    }
}

impl Session {
    pub(in crate::session) fn show_dialog(&mut self, dialog: Dialog) {
        self.cancel();
        if dialog == Dialog::HandIn && self.activity.is_some() {
            self.begin_hand_in();
        }
        let game = self.game_shown();
        self.dialog = match dialog {
            Dialog::Rules => Some(DialogView::Rules),
            Dialog::Languages => Some(DialogView::Languages),
            Dialog::Logbook => Some(DialogView::Logbook(story(game, game.steps.iter()))),
            Dialog::Statistics => Some(self.statistics_dialog()),
            Dialog::Calendar => Some(DialogView::Calendar(self.calendar_view(self.today))),
            Dialog::More => Some(DialogView::More),
            Dialog::ProgressFile => Some(DialogView::ProgressFile),
            Dialog::Unfinished => Some(DialogView::Unfinished {
                hunts: self.other_hunts().into_iter().map(Into::into).collect(),
            }),
            Dialog::Reset => {
                let is_counted = self.as_if_quit().is_some_and(|quit| self.attempts_with(&quit).is_some());
                let counted = sentence!("reset.counts").then(sentence!("rules.quitting"));
                let costs = [Some(counted), self.stake()].into_iter().flatten();
                Some(DialogView::Reset {
                    costs: costs.filter(|_| is_counted && game.status().moves > 0).collect(),
                })
            }
            Dialog::Quit => Some(DialogView::Quit {
                costs: [self.score_for_quitting()].into_iter().chain(self.stake()).collect(),
            }),
            Dialog::Share | Dialog::Ask(_) if !self.may_share() => None,
            Dialog::Share => Some(DialogView::Share(self.share_view())),
            Dialog::Ask(kind) => {
                let question = Question::on(&self.position(), kind, &Names::default());
                Some(DialogView::Ask {
                    kind,
                    question: AskView::of(question, &mut self.solvers.borrow_mut()),
                })
            }
            Dialog::Results => self.results_view(false).map(DialogView::Results),
            Dialog::HandIn => self.results_view(true).map(DialogView::Results),
            Dialog::FromCode => self.may_start_afresh().then_some(DialogView::FromCode { fault: None }),
            Dialog::StartAfresh => self.may_start_afresh().then_some(DialogView::StartAfresh),
        };
        self.events.push(SessionEvent::DialogOpened);
        if let Some(DialogView::Ask { question: AskView { refusal: Some(refusal), .. }, .. }) = &self.dialog {
            self.say(refusal.clone());
        }
    }

    pub(in crate::session) fn statistics_dialog(&self) -> DialogView {
        let attempts = self.storage.attempts();
        let is_solved = self.recent_rules().iter().all(|rules| self.is_solved(rules));
        let recent = is_solved.then(|| RecentScores::of(attempts, &mut self.solvers.borrow_mut()));
        DialogView::Statistics { totals: Statistics::of(attempts, self.today), recent }
    }

    fn stake(&self) -> Option<Sentence> {
        self.counts_for_streak().then(|| sentence!("daily.stake"))
    }

    fn score_for_quitting(&self) -> Sentence {
        let Some(quit) = self.as_if_quit().filter(|_| self.is_scoring()) else {
            return sentence!("rules.quitting");
        };
        match HuntResult::of(&quit, &mut self.solvers.borrow_mut()).score {
            Some(score) => sentence!("quit.scores", score = score),
            None => sentence!("quit.unscored"),
        }
    }
}
