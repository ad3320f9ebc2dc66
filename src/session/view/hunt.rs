//! A hunt as it is played, and its ending.

use super::{MapView, Screen, Tip};
use crate::coach::Explanation;
use crate::session::hunt::HuntMode;
use crate::session::{Command, Session};
use crate::who::Who;
use crate::{Event, Game, Move, Phase, Reveal, Senses, State, States, Status, Step};
use crate::{game::history, notes, wording};
use catalogue::{Sentence, sentence};
use serde::Serialize;
use tsify::Tsify;

const RECENT_TURNS: usize = 5;

/// @internal
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HuntScreen {
    #[tsify(type = "TurnEvent")]
    pub event: Event,
    pub message: Sentence,
    pub status: Status,
    /// Those made, or under a limit those left.
    pub moves: Sentence,
    pub story: Story,
    pub hint: Option<HintView>,
    pub marks: Vec<MarksView>,
    /// Whether another tab made the last move.
    pub has_caught_up: bool,
}

/// @internal
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EndingScreen {
    #[tsify(type = "Exclude<Phase, 'playing'>")]
    pub phase: Phase,
    pub message: Sentence,
    pub reveal: Sentence,
    /// The moves and the calls. Par and the score follow once the coach has solved the game.
    pub summary: Vec<Sentence>,
    pub has_review: bool,
    pub story: Story,
    /// Where each flight of the history began and ended.
    pub trail: Vec<(State, State)>,
    pub has_caught_up: bool,
}

/// What has happened so far.
///
/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Story {
    pub history: Vec<State>,
    pub is_over: bool,
    pub lines: Vec<LogLine>,
}

/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct LogLine {
    pub moves: u16,
    pub text: Sentence,
    pub heard: Option<Heard>,
}

/// @internal
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Heard {
    pub barking: bool,
    pub music: bool,
}

/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct HintView {
    /// Of its step, from 1.
    pub number: usize,
    pub explanation: Explanation,
    /// Only in the last step.
    pub best: Option<Move>,
}

/// The pencil's marks for one of the two.
///
/// @internal
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MarksView {
    pub who: Who,
    #[tsify(type = "State[]")]
    pub states: States,
    /// Whether the dogs, or Jarnaby, have run since the marks were made.
    pub is_stale: bool,
}

impl From<Senses> for Heard {
    fn from(Senses { barking, music, .. }: Senses) -> Self {
        Self { barking, music }
    }
}

impl Session {
    pub(super) fn hunt_view(&self, mode: &HuntMode) -> (Screen, MapView, Option<Tip>) {
        let game = &self.game;
        let Step { event, status, .. } = mode.step;
        let guide = mode.topic.map(|topic| Tip { text: topic.sentence(), topic: Some(topic.name()) });
        if let Some(reveal) = game.reveal() {
            let location = status.senses.map(|senses| senses.location);
            let map = MapView {
                location,
                dogs: Some(reveal.dogs),
                jarnaby: Some(reveal.jarnaby),
                ..MapView::default()
            };
            return (Screen::Ending(self.ending_screen(mode, reveal)), map, guide);
        }
        let screen = HuntScreen {
            event,
            message: wording::message(mode.step, &game.settings().names),
            status,
            moves: match moves_left(game) {
                Some(count) => sentence!("count.moves-left", count = count),
                None => sentence!("count.moves", count = status.moves),
            },
            story: recent(game),
            hint: mode.hint.clone(),
            marks: self.marks_view(),
            has_caught_up: mode.has_caught_up,
        };
        let tip = match guide {
            _ if self.waiting == Some(Command::Hint) => sentence!("tip.thinking").into(),
            _ if game.position().is_out_of_time(&game.settings().rules) => sentence!("tip.hopeless").into(),
            Some(guide) if !mode.shows_odds => guide,
            _ => tip(game, mode).into(),
        };
        (Screen::Hunt(screen), hunt_map(game, mode.shows_odds), Some(tip))
    }

    fn ending_screen(&self, mode: &HuntMode, Reveal { dogs, jarnaby }: Reveal) -> EndingScreen {
        let game = &self.game;
        let names = &game.settings().names;
        let visited: Vec<State> = (game.steps[0].status.senses.map(|senses| senses.location).into_iter())
            .chain(game.steps.iter().filter_map(Step::flown_into))
            .collect();
        let history = history(&game.steps);
        let starts = &visited[visited.len() - 1 - history.len()..];
        EndingScreen {
            phase: game.phase(),
            message: wording::message(mode.step, names),
            reveal: sentence!("ending.reveal", dogs = dogs, jarnaby = jarnaby, villain = &names.villain),
            summary: self.summary(),
            has_review: game.status().moves > 0,
            trail: starts.iter().copied().zip(history.iter().copied()).collect(),
            story: recent(game),
            has_caught_up: mode.has_caught_up,
        }
    }

    fn summary(&self) -> Vec<Sentence> {
        let game = &self.game;
        let position = game.position();
        let moves = sentence!("count.moves", count = position.moves);
        let calls = sentence!("score.calls", good = position.good_calls, wrong = position.wrong_calls);
        if !self.is_solved(&game.settings().rules) {
            return vec![moves, calls, sentence!("tip.thinking")];
        }
        let Ok(review) = self.with_solver(game, |solver| game.brief_review(solver)) else {
            return vec![moves, calls];
        };
        let par = match review.par_won {
            true => sentence!("score.par", moves = moves, par = review.par),
            false => sentence!("score.no-par", moves = moves),
        };
        vec![par, calls, super::review::score(&review)]
    }
}

/// A daze takes away all but the odds.
fn hunt_map(game: &Game, shows_odds: bool) -> MapView {
    let mut map = MapView { destinations: State::all().collect(), ..MapView::default() };
    if shows_odds {
        map.odds = Some(game.position().belief.odds());
        map.reasons = game.reasons(usize::MAX);
    }
    let Some(senses) = game.status().senses else { return map };
    MapView {
        location: Some(senses.location),
        shows_routes: true,
        connections: Some(senses.connections),
        destinations: senses.connections,
        notes: game.notes(),
        missed: notes::missed(&game.steps),
        ..map
    }
}

/// It teaches how to read the clues, and leaves the deduction to the player.
fn tip(game: &Game, mode: &HuntMode) -> Sentence {
    let villain = &game.settings().names.villain;
    let rules = &game.settings().rules;
    let Some(senses) = game.status().senses else { return sentence!("tip.dazed", villain = villain) };
    let has_two_clues = game.notes().iter().filter(|note| !note.dogs_ran).count() >= 2;
    let missed = notes::missed(&game.steps);
    let untried = senses.connections.iter().filter(|&state| !missed.contains(state)).count();
    match senses {
        _ if mode.shows_odds => sentence!("tip.odds", villain = villain),
        _ if moves_left(game) == Some((rules.calls_to_win.get() - senses.good_calls).into()) => {
            sentence!("tip.must-call")
        }
        _ if Who::Dogs.runs_at(mode.step.event) => sentence!("tip.dogs-ran"),
        Senses { barking: true, .. } if !has_two_clues => sentence!("tip.barking", count = untried),
        _ if !has_two_clues => sentence!("tip.silence"),
        Senses { barking: false, music: true, .. } => sentence!("tip.music", villain = villain),
        _ if senses.wrong_calls + 1 < rules.calls_to_lose.get() => sentence!("tip.compare-or-guess"),
        _ => sentence!("tip.compare"),
    }
}

pub(super) fn moves_left(game: &Game) -> Option<u16> {
    game.settings().rules.move_limit.map(|limit| u16::from(limit.get()) - game.status().moves)
}

/// With the last few turns before this one, latest first.
fn recent(game: &Game) -> Story {
    story(game, game.steps.iter().rev().skip(1).take(RECENT_TURNS))
}

pub(super) fn story<'a>(game: &Game, steps: impl Iterator<Item = &'a Step>) -> Story {
    // A daze hides the clues of earlier turns too.
    let is_dazed = game.status().senses.is_none();
    let line = |&step: &Step| LogLine {
        moves: step.status.moves,
        text: wording::message(step, &game.settings().names),
        heard: step
            .status
            .senses
            .filter(|_| !is_dazed && step.status.phase == Phase::Playing)
            .map(Heard::from),
    };
    Story { history: history(&game.steps), is_over: game.is_over(), lines: steps.map(line).collect() }
}
