//! A saved position and a question about it. Questions, puzzles and the flight school's levels are all this.

mod key;
mod marking;
pub(super) mod proof;
mod state;
mod worst_case;

pub use crate::setup::QuestionKind;
pub use key::AnswerKey;
pub use marking::{Detail, Marking, StateMark};
pub use state::QuestionState;

use super::{LEVELS, Level};
use crate::coach::{Belief, Solvers};
use crate::setup::Setup;
use crate::{Action, Game, Mistake, Move, Names, Rules, Settings, State, Turn};
use catalogue::{Sentence, sentence};
use common::text::listed;
use worst_case::WorstCasePlay;

impl QuestionKind {
    /// Two mistakes come from misreading the clues, and the rest from choosing badly.
    pub(super) fn about(mistake: Mistake) -> Self {
        match mistake {
            Mistake::RuledOutCall => Self::Dogs,
            Mistake::NeedlessRisk => Self::Jarnaby,
            _ => Self::Move,
        }
    }
}

/// Why there is no question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unaskable {
    UnknownKind,
    UnknownLevel,
    NoSave,
    BadSave,
    Finished,
    Hopeless,
    TooLarge,
    /// A sure win starts clear-headed.
    Dazed,
    NoSureWin,
}

impl Unaskable {
    pub fn sentence(self) -> Sentence {
        match self {
            Self::UnknownKind => sentence!("unaskable.unknown-ask"),
            Self::UnknownLevel => sentence!("unaskable.unknown-level", most = LEVELS.len()),
            Self::NoSave => sentence!("unaskable.no-save"),
            Self::BadSave => sentence!("unaskable.bad-save"),
            Self::Finished => sentence!("unaskable.finished"),
            Self::Hopeless => sentence!("unaskable.hopeless"),
            Self::TooLarge => sentence!("unaskable.too-large"),
            Self::Dazed => sentence!("unaskable.dazed"),
            Self::NoSureWin => sentence!("unaskable.no-sure-win"),
        }
    }
}

#[derive(Clone)]
pub struct Question {
    /// The position, before any answer.
    pub game: Game,
    pub kind: QuestionKind,
    pub level: Option<&'static Level>,
    /// Whether any sound move is a right answer, and not only the best.
    pub takes_sound_move: bool,
}

impl Question {
    /// The one that `level` names, or else `save` and `ask`.
    pub fn of(setup: &Setup) -> Result<Self, Unaskable> {
        let names = &setup.settings.names;
        if let Some(number) = &setup.level {
            let level = number.parse().ok().and_then(Level::numbered).ok_or(Unaskable::UnknownLevel)?;
            return Ok(Self::of_level(level, names));
        }
        let kind = setup.ask.as_deref().and_then(|ask| ask.parse().ok()).ok_or(Unaskable::UnknownKind)?;
        let game = Game::load(setup.save.as_deref().ok_or(Unaskable::NoSave)?).or(Err(Unaskable::BadSave))?;
        Self::on(&game, kind, names)
    }

    pub fn of_level(level: &'static Level, names: &Names) -> Self {
        Self { game: level.game(names), kind: level.kind, level: Some(level), takes_sound_move: false }
    }

    /// On an unfinished hunt. Names other than the usual ones take the place of the hunt's own.
    pub fn on(game: &Game, kind: QuestionKind, names: &Names) -> Result<Self, Unaskable> {
        if game.is_over() {
            return Err(Unaskable::Finished);
        }
        let mut game = game.position_after(usize::MAX);
        if *names != Names::default() {
            game = game.after(usize::MAX, Settings { names: names.clone(), ..game.settings().clone() });
        }
        Ok(Self { game, kind, level: None, takes_sound_move: false })
    }

    /// The settings that ask it, as in an address.
    pub fn query(&self) -> String {
        self.level
            .map_or_else(|| self.kind.query(&self.game.save()), |level| format!("level={}", level.number))
    }

    /// Like `query`, but refused if the question can't be asked.
    pub fn checked_query(&self, solvers: &mut Solvers) -> Result<String, Unaskable> {
        self.after("", solvers).map(|_| self.query())
    }

    pub fn title(&self) -> Sentence {
        let names = &self.game.settings().names;
        match (self.level.map(|level| level.sentences(names)), self.kind) {
            (Some([title, ..]), _) => title,
            (_, QuestionKind::Dogs) => sentence!("ask.dogs"),
            (_, QuestionKind::Jarnaby) => sentence!("ask.jarnaby", villain = &names.villain),
            (_, QuestionKind::Move) => sentence!("ask.move"),
            (_, QuestionKind::SureWin) => sentence!("ask.sure-win"),
        }
    }

    pub fn rules(&self) -> Rules {
        self.game.settings().rules
    }

    /// Only a move limit can make a position hopeless, so most questions need no solving.
    pub fn rules_to_solve(&self) -> Option<Rules> {
        (self.kind == QuestionKind::Move || self.rules().move_limit.is_some()).then(|| self.rules())
    }

    /// How it stands after an `answer`: states such as "2, 8", or moves such as "fly 4, call 5". Empty is no answer yet.
    /// As in a hunt, a move to a state that is not connected leaves no trace.
    pub fn after(&self, answer: &str, solvers: &mut Solvers) -> Result<QuestionState, Unaskable> {
        self.check_hope(solvers)?;
        let mut state = QuestionState::new(self, self.game.steps.clone(), self.belief());
        let states = || answer.split(',').filter_map(|state| state.parse::<State>().ok());
        let mut moves = answer.split(',').filter_map(|played| played.parse::<Move>().ok());
        state.marking = match self.kind {
            QuestionKind::Dogs | QuestionKind::Jarnaby => marking::of_states(self, states().collect()),
            QuestionKind::Move => (moves.find(|played| state.connections.contains(played.state)))
                .and_then(|played| marking::of_move(self, played, solvers.for_rules(self.rules()))),
            QuestionKind::SureWin => return Ok(WorstCasePlay::new(self)?.played_out(moves)),
        };
        Ok(state)
    }

    /// Every turn so far, the flights of a sure win included.
    pub fn log(&self, QuestionState { steps, .. }: &QuestionState) -> Vec<Turn> {
        (0..steps.len()).map(|last| self.game.turn_of(steps[last], &steps[..=last])).collect()
    }

    fn check_hope(&self, solvers: &mut Solvers) -> Result<(), Unaskable> {
        match self.rules_to_solve().map(|rules| self.game.clone().advice(solvers.for_rules(rules))) {
            Some(Ok(advice)) if advice.is_empty() => Err(Unaskable::Hopeless),
            Some(Err(_)) if self.kind == QuestionKind::Move => Err(Unaskable::TooLarge),
            _ => Ok(()),
        }
    }

    fn belief(&self) -> Belief {
        let belief = self.game.position().belief;
        self.level.and_then(Level::in_sight).map_or(belief, |truth| belief.shown(truth))
    }
}

/// Moves as an answer, such as "f4,c5".
pub fn written(moves: &[Move]) -> String {
    let letter = |action| if action == Action::Fly { 'f' } else { 'c' };
    listed(moves.iter().map(|played| format!("{}{}", letter(played.action), played.state.number())), ",")
}
