//! Finds a question for a teacher, in which one idea decides the answer.

use super::search::{Likeness, Wanted, likeness, search, sound_move};
use crate::coach::Solvers;
use crate::course::{Question, QuestionKind};
use crate::who::Who;
use crate::{Action, Event, Game, Move, Names, Seed, Settings};
use common::Dice;
use serde::Deserialize;
use tsify::Tsify;

/// Few enough clues to read at a glance.
const MOST_MOVES: u16 = 3;
/// After this many hunts, an idea is taken to have no new position left.
const LAST_HUNT: u32 = 1000;
const PUZZLE_MOVES: u8 = 3;

/// @internal
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Idea {
    TwoBarks,
    Silence,
    Music,
    SafeFlight,
    FairGamble,
    SureWin,
}

impl Idea {
    /// Under the classic rules, and unlike any of the `taken` ones.
    pub fn question(self, seed: &Seed, taken: &[Question], solvers: &mut Solvers) -> Option<Question> {
        let mut dice = Dice::for_purpose(seed, "quiz");
        let same_kind = taken.iter().filter(|question| question.kind == self.kind());
        let taken: Vec<Likeness> = same_kind.map(|question| likeness(&question.game)).collect();
        let on = |game: &Game| Question::on(game, self.kind(), &Names::default()).ok();
        if self == Self::SureWin {
            let wanted = Wanted { moves: PUZZLE_MOVES, is_classic: true };
            return on(
                &Game::load(&search(wanted, &mut dice, |position| !taken.contains(position))?.save).ok()?
            );
        }
        for _ in 0..LAST_HUNT {
            let mut game = Game::new(Settings::new(dice.roll(1_000_000).to_string().parse().ok()?));
            while game.status().moves < MOST_MOVES
                && game.play(sound_move(&game, &mut dice)?).ok()?.event == Event::Flew
            {
                let question = on(&game)?;
                if !taken.contains(&likeness(&game)) && self.decides(&question, solvers) {
                    return Some(question);
                }
            }
        }
        None
    }

    fn kind(self) -> QuestionKind {
        match self {
            Self::TwoBarks | Self::Silence => QuestionKind::Dogs,
            Self::Music => QuestionKind::Jarnaby,
            Self::SafeFlight | Self::FairGamble => QuestionKind::Move,
            Self::SureWin => QuestionKind::SureWin,
        }
    }

    fn decides(self, question: &Question, solvers: &mut Solvers) -> bool {
        let game = &question.game;
        let (belief, notes) = (game.position().belief, game.notes());
        let barks = notes.iter().filter(|note| note.barking).count();
        let suspects = |game: &Game, who| game.position().belief.suspects(who).iter().count();
        // There are two clues, and they leave fewer states than either would alone.
        let narrows = |who| {
            let first_alone = suspects(&game.position_after(0), who);
            game.status().moves == 1 && suspects(game, who) < first_alone.min(game.legal_moves().len() / 2)
        };
        let only = |is_wanted: &dyn Fn(&Move) -> bool, solvers: &mut Solvers| {
            let wanted: Vec<_> = game.legal_moves().into_iter().filter(is_wanted).collect();
            !wanted.is_empty() && question.key(solvers).is_ok_and(|key| key.moves == wanted)
        };
        let is_safe_flight =
            |played: &Move| played.action == Action::Fly && belief.chance(Who::Jarnaby, played.state) == 0.0;
        let is_even_call =
            |played: &Move| played.action == Action::Call && belief.chance(Who::Dogs, played.state) == 0.5;
        match self {
            Self::TwoBarks => barks == 2 && narrows(Who::Dogs),
            Self::Silence => barks == 1 && narrows(Who::Dogs),
            Self::Music => notes.iter().any(|note| note.music) && narrows(Who::Jarnaby),
            Self::SafeFlight => {
                game.status().senses.is_some_and(|senses| senses.music) && only(&is_safe_flight, solvers)
            }
            Self::FairGamble | Self::SureWin => only(&is_even_call, solvers),
        }
    }
}
