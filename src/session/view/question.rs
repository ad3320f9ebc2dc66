//! A question on the screen: its task, the clues so far, and the ways on.

use super::feedback::{MarkingView, mark_map, marking_view};
use super::hunt::{LogLine, moves_left};
use super::{MapView, Screen, Tip};
use crate::course::{Activity, Aid, Detail, LEVELS, PracticeQuestion, Question, QuestionKind};
use crate::session::Session;
use crate::session::question::QuestionMode;
use crate::session::source::Source;
use crate::who::Who;
use crate::{Action, Event, Mistake, Move, Name, Routes, State, Step, notes};
use catalogue::{Sentence, sentence};
use serde::Serialize;
use tsify::Tsify;

/// @internal
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct QuestionScreen {
    pub kind: QuestionKind,
    pub level: Option<LevelView>,
    pub title: Sentence,
    /// The teacher's own words.
    pub line: Option<String>,
    pub task: Sentence,
    /// What the answer depends on, apart from the clues.
    pub facts: Vec<Sentence>,
    /// Of a sure win.
    pub moves_left: Option<usize>,
    /// Whose sound is shown.
    pub clues: &'static [Who],
    pub log: Vec<LogLine>,
    pub are_dogs_in_sight: bool,
    /// Whether a flight has lost a sure win.
    pub is_astray: bool,
    /// Another state whose routes are drawn, because an earlier clue was heard there.
    pub earlier_clue: Option<State>,
    /// The states picked so far, while the question takes states.
    pub chosen: Option<Vec<State>>,
    /// A move that is drawn as help.
    pub drawn: Option<Move>,
    pub marking: Option<MarkingView>,
    pub may_hint: bool,
    pub may_try_again: bool,
    pub may_go_on: bool,
    /// Whether a daily puzzle has its answer, so that its result and the calendar come next.
    pub is_daily_done: bool,
    /// Whether trying again comes before going on.
    pub should_try_again: bool,
}

/// @internal
#[derive(Debug, Serialize, Tsify)]
pub struct LevelView {
    pub chapter: u8,
    /// Until the first move or answer.
    pub note: Option<LevelNote>,
}

/// @internal
#[derive(Debug, Serialize, Tsify)]
pub struct LevelNote {
    /// The one that it points at.
    #[tsify(type = "State")]
    pub state: u8,
    pub text: Sentence,
}

impl Session {
    pub(super) fn question_view(&self, mode: &QuestionMode) -> (Screen, MapView, Option<Tip>) {
        let QuestionMode { question, state, .. } = mode;
        let names = &question.game.settings().names;
        let villain = &names.villain;
        let is_wrong = state.marking.as_ref().is_some_and(|marking| !marking.right);
        let is_untouched = state.marking.is_none() && state.played().is_empty();
        let is_astray = state.first_unsure().is_some();
        let screen = QuestionScreen {
            kind: question.kind,
            level: question.level.map(|level| {
                let [_, text, _] = level.sentences(names);
                LevelView {
                    chapter: level.chapter,
                    note: is_untouched.then_some(LevelNote { state: level.about, text }),
                }
            }),
            title: title(mode),
            line: self.teachers_line(mode),
            task: if is_astray { sentence!("task.astray") } else { task(mode, villain) },
            facts: facts(question, villain),
            moves_left: state.moves_left().filter(|_| state.marking.is_none()),
            clues: question.level.map_or(&Who::BOTH, |level| level.chapter().clues),
            log: state.steps.iter().map(|&step| log_line(step, villain)).collect(),
            are_dogs_in_sight: state.seen.is_some(),
            is_astray,
            earlier_clue: earlier_clue(mode),
            chosen: mode.takes_states().then(|| mode.picked.clone()),
            drawn: mode.drawn,
            marking: marking_view(mode),
            may_hint: is_wrong && state.plan.is_some(),
            may_try_again: !is_untouched && !self.is_first_try(mode),
            may_go_on: self.may_go_on(mode),
            is_daily_done: matches!(mode.source, Source::Daily { .. }) && state.marking.is_some(),
            // In an activity only the first answer counts, so going on comes first.
            should_try_again: if state.marking.is_some() {
                is_wrong && self.activity.is_none()
            } else {
                is_astray
            },
        };
        let map = question_map(mode, screen.clues);
        let tip = tip(mode, &map, villain).map(Tip::from);
        (Screen::Question(Box::new(screen)), map, tip)
    }

    fn teachers_line(&self, mode: &QuestionMode) -> Option<String> {
        let Source::Activity(index) = mode.source else { return None };
        Some(self.setup.quiz.as_ref()?.questions.get(index)?.line.clone()).filter(|line| !line.is_empty())
    }

    pub(super) fn source_caption(&self, mode: &QuestionMode) -> Option<Sentence> {
        match (&mode.source, mode.question.level, &self.activity) {
            (Source::School, Some(level), _) => {
                let chapter = (level.chapter().title)();
                Some(sentence!(
                    "school.caption",
                    number = level.number,
                    all = LEVELS.len(),
                    chapter = chapter
                ))
            }
            (Source::Practice(set, first), ..) => Some(practice_caption(set, *first, &mode.question)),
            (&Source::Daily { day, counts }, ..) => Some(self.daily_puzzle_caption(
                day,
                counts,
                mode.question.rules().routes != Routes::default(),
            )),
            (Source::Activity(index), _, Some(activity)) => activity_caption(activity, *index),
            _ => None,
        }
    }
}

fn question_map(mode: &QuestionMode, clues: &[Who]) -> MapView {
    let QuestionMode { question, state, .. } = mode;
    // A marked move shows where its percentages come from.
    let shows_odds = question.kind == QuestionKind::Move
        && (state.marking.is_some() || question.level.is_some_and(|level| level.has(Aid::Odds)));
    let map = MapView {
        location: Some(state.location),
        shows_routes: true,
        connections: Some(state.connections),
        destinations: if mode.takes_moves() { state.connections } else { Default::default() },
        notes: if clues.is_empty() { Vec::new() } else { notes::taken_over(&state.steps) },
        missed: notes::missed(&state.steps),
        odds: shows_odds.then(|| question.game.position().belief.odds()),
        dogs: state.seen,
        better: mode.drawn,
        ..MapView::default()
    };
    mark_map(map, state)
}

fn title(QuestionMode { question, source, .. }: &QuestionMode) -> Sentence {
    match source {
        Source::Practice(set, _) if set.is_repeat && set.mistake.is_none() => sentence!("puzzles.repeat"),
        _ => question.title(),
    }
}

fn task(mode: &QuestionMode, villain: &Name) -> Sentence {
    let count = mode.state.moves_left().unwrap_or_default();
    match mode.question.kind {
        _ if mode.state.seen.is_some() => sentence!("task.seen", count = count),
        QuestionKind::Dogs => sentence!("task.dogs"),
        QuestionKind::Jarnaby => sentence!("task.jarnaby", villain = villain),
        QuestionKind::Move if mode.question.takes_sound_move => sentence!("task.sound-move"),
        QuestionKind::Move => sentence!("task.move"),
        QuestionKind::SureWin => sentence!("task.sure-win", count = count),
    }
}

fn facts(question: &Question, villain: &Name) -> Vec<Sentence> {
    if question.kind != QuestionKind::Move {
        return Vec::new();
    }
    let position = question.game.position();
    let rules = question.rules();
    let daze_left = position.belief.daze_left;
    let facts = [
        (daze_left > 0).then(|| sentence!("facts.dazed", count = daze_left, villain = villain)),
        Some(sentence!("facts.to-win", count = rules.calls_to_win.get() - position.good_calls)),
        Some(match position.spare_calls(&rules) {
            0 => sentence!("facts.no-spare"),
            count => sentence!("facts.spare", count = count),
        }),
        moves_left(&question.game).map(|count| sentence!("facts.moves", count = count)),
    ];
    facts.into_iter().flatten().collect()
}

fn log_line(Step { played, event, status }: Step, villain: &Name) -> LogLine {
    let place = played.map(|played| played.state).or(status.senses.map(|senses| senses.location));
    let state = place.map_or("", State::abbreviation);
    let text = match event {
        Event::Started => sentence!("clues.started", state = state),
        Event::StartledDogs => sentence!("clues.startled-dogs", state = state),
        Event::MetJarnaby => sentence!("clues.met-jarnaby", state = state, villain = villain),
        Event::GoodCall => sentence!("clues.good-call", state = state),
        Event::WrongCall => sentence!("clues.wrong-call", state = state),
        _ => sentence!("clues.flew", state = state),
    };
    LogLine { moves: status.moves, text, heard: status.senses.map(Into::into) }
}

fn earlier_clue(QuestionMode { question, state, .. }: &QuestionMode) -> Option<State> {
    question.level.filter(|level| level.has(Aid::EarlierRoutes) && state.played().is_empty())?;
    let mut notes = notes::taken_over(&state.steps).into_iter();
    notes.find(|note| note.state != state.location && !note.jarnaby_ran).map(|note| note.state)
}

fn tip(mode: &QuestionMode, map: &MapView, villain: &Name) -> Option<Sentence> {
    if map.odds.is_some() {
        return Some(sentence!("guide.odds", villain = villain));
    }
    if let Some(marking) = &mode.state.marking {
        return matches!(marking.detail, Detail::States { .. }).then(|| sentence!("guide.pick-why"));
    }
    let how = match mode.drawn.map(|drawn| (drawn.action, drawn.state.abbreviation())) {
        Some((Action::Fly, state)) => return Some(sentence!("guide.drawn-fly", state = state)),
        Some((Action::Call, state)) => return Some(sentence!("guide.drawn-call", state = state)),
        None if mode.state.plan.is_some() && mode.question.level.is_none() => {
            sentence!("guide.sure-win", villain = villain)
        }
        None if mode.takes_states() => sentence!("guide.pick-states"),
        None => sentence!("guide.pick-move"),
    };
    Some(match earlier_clue(mode) {
        Some(state) => sentence!("guide.earlier", state = state.abbreviation()).then(how),
        None => how,
    })
}

fn practice_caption(set: &PracticeQuestion, first: Option<bool>, question: &Question) -> Sentence {
    let solved = sentence!("puzzles.caption", count = set.solved + usize::from(first == Some(true)));
    match set.mistake {
        Some(Mistake::RuledOutCall) => sentence!("practice.ruled-out-call"),
        Some(Mistake::LongShot) => sentence!("practice.long-shot"),
        Some(Mistake::NeedlessRisk) => sentence!("practice.needless-risk"),
        Some(Mistake::StartledDogs) => sentence!("practice.startled-dogs"),
        Some(Mistake::MissedCall) => sentence!("practice.missed-call"),
        Some(Mistake::IdleFlight) => sentence!("practice.idle-flight"),
        None if first == Some(false) => solved.then(sentence!("puzzles.later")),
        None if question.rules().routes != Routes::default() => solved.then(sentence!("puzzles.elsewhere")),
        None => solved,
    }
}

fn activity_caption(activity: &Activity, index: usize) -> Option<Sentence> {
    let Activity::Questions(questions) = activity else { return None };
    let standing = match questions.are_right.get(index) {
        _ if activity.to_go() == 0 => sentence!("quiz.done", score = activity.score()?),
        Some(true) => sentence!("quiz.counted", outcome = sentence!("outcome.right")),
        Some(false) => sentence!("quiz.counted", outcome = sentence!("outcome.wrong")),
        None => sentence!("quiz.counts"),
    };
    Some(sentence!("quiz.place", number = index + 1, count = activity.length()).then(standing))
}
