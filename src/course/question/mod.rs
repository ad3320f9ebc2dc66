//! A saved position and a question about it. Questions, puzzles and the flight school's levels are all this.

mod marking;
pub(super) mod proof;
mod state;
mod worst_case;

pub use {marking::Detail, state::QuestionState};

use super::levels::Level;
use crate::coach::Belief;
use crate::setup::Setup;
use crate::{Game, Mistake, Move, Names, ParseError, Rules, Solver, State};
use common::text::one_of;
use serde::Serialize;
use std::str::FromStr;
use tsify::Tsify;
use worst_case::WorstCasePlay;

/// @internal
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum QuestionKind {
    /// Which states could hold the dogs?
    Dogs,
    Jarnaby,
    /// Which move is best?
    Move,
    /// Make sure of a good call in the fewest moves.
    SureWin,
}

impl QuestionKind {
    const NAMED: [(&str, Self); 4] =
        [("dogs", Self::Dogs), ("jarnaby", Self::Jarnaby), ("move", Self::Move), ("sure-win", Self::SureWin)];

    /// Two mistakes come from misreading the clues, and the rest from choosing badly.
    pub(super) fn about(mistake: Mistake) -> Self {
        match mistake {
            Mistake::RuledOutCall => Self::Dogs,
            Mistake::NeedlessRisk => Self::Jarnaby,
            _ => Self::Move,
        }
    }

    /// The settings that ask this of a position, as in an address.
    pub(super) fn of(self, save: &str) -> String {
        format!("save={save}&ask={}", Self::NAMED[self as usize].0)
    }
}

impl FromStr for QuestionKind {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        one_of(&Self::NAMED, text)
    }
}

/// Why there is no question. The page has the sentences, so that the first load does not.
///
/// @internal
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Unaskable {
    UnknownAsk,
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

pub struct Question {
    game: Game,
    ask: QuestionKind,
    level: Option<&'static Level>,
}

impl Question {
    /// The one that `level` names, or else `save` and `ask`.
    pub fn of(setup: &Setup) -> Result<Self, Unaskable> {
        if let Some(number) = &setup.level {
            let level = Level::numbered(number).ok_or(Unaskable::UnknownLevel)?;
            let game = level.game(&setup.settings.names).ok_or(Unaskable::UnknownLevel)?;
            return Ok(Self { game, ask: level.ask, level: Some(level) });
        }
        let ask = setup.ask.as_deref().and_then(|ask| ask.parse().ok()).ok_or(Unaskable::UnknownAsk)?;
        let game = Game::load(setup.save.as_deref().ok_or(Unaskable::NoSave)?).or(Err(Unaskable::BadSave))?;
        if game.is_over() {
            return Err(Unaskable::Finished);
        }
        let mut save = game.position_after(usize::MAX).as_save();
        if setup.settings.names != Names::default() {
            save.settings.names = setup.settings.names.clone();
        }
        Ok(Self { game: Game::replay(save).or(Err(Unaskable::BadSave))?, ask, level: None })
    }

    pub fn rules(&self) -> Rules {
        self.game.settings().rules
    }

    /// Only a move limit can make a position hopeless, so most questions need no solving.
    pub fn needs_solver(&self) -> bool {
        self.ask == QuestionKind::Move || self.rules().move_limit.is_some()
    }

    /// What to show after an `answer`: states such as "2, 8", or moves such as "fly 4, call 5". Empty is no answer yet.
    /// As in a hunt, a move to a state that is not connected leaves no trace.
    pub fn sheet(&self, answer: &str, solver: &mut Solver) -> Result<QuestionState, Unaskable> {
        self.check_hope(solver)?;
        let mut sheet = QuestionState::of(self, &self.game.steps, self.belief());
        let states = || answer.split(',').filter_map(|state| state.parse::<State>().ok());
        let mut moves = answer.split(',').filter_map(|played| played.parse::<Move>().ok());
        sheet.marking = match self.ask {
            QuestionKind::Dogs | QuestionKind::Jarnaby => marking::of_states(self, states().collect()),
            QuestionKind::Move => (moves.find(|played| sheet.connections.contains(played.state)))
                .and_then(|played| marking::of_move(self, played, solver)),
            QuestionKind::SureWin => return Ok(WorstCasePlay::new(self)?.played_out(moves)),
        };
        Ok(sheet)
    }

    fn check_hope(&self, solver: &mut Solver) -> Result<(), Unaskable> {
        match self.needs_solver().then(|| self.game.clone().advice(solver)) {
            Some(Ok(advice)) if advice.is_empty() => Err(Unaskable::Hopeless),
            Some(Err(_)) if self.ask == QuestionKind::Move => Err(Unaskable::TooLarge),
            _ => Ok(()),
        }
    }

    fn belief(&self) -> Belief {
        let belief = self.game.position().belief;
        self.level.and_then(Level::in_sight).map_or(belief, |truth| belief.shown(truth))
    }
}
