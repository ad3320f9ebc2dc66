//! Finds a puzzle by playing hunts, and searching each position on the way for a sure win.

use crate::coach::Belief;
use crate::course::question::proof::Prover;
use crate::who::Who;
use crate::{Action, Game, Move, Routes, Settings, State};
use common::Dice;
use serde::Serialize;

/// After this many hunts, the nearest thing to what was wanted will do.
const PATIENCE: u32 = 120;
/// After this many hunts with no new puzzle, a map is taken to have none left.
const LAST_HUNT: u32 = 2000;
const HUNTS_ON_A_MAP: u32 = 12;
/// The moves that may lead up to a puzzle, for each that it needs. An easy one should have few clues to read.
const STORY_FOR_A_MOVE: u16 = 2;
/// Of a map of our own making. The classic one has 16, and fewer make longer puzzles.
const ROUTES: usize = 12;
const MOST_FROM_A_STATE: usize = 4;

/// What makes two puzzles the same, however they were reached.
pub(super) type Likeness = (Routes, Belief);

#[derive(Clone, Debug, Serialize)]
pub struct Puzzle {
    pub save: String,
    /// The fewest that make sure of a good call, the call included.
    pub moves: u8,
    /// Every first move that does it in that many.
    pub first: Vec<Move>,
}

#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub moves: u8,
    pub is_classic: bool,
}

pub(super) fn likeness(game: &Game) -> Likeness {
    (game.settings().rules.routes, game.position().belief)
}

/// The nearest in length to what is wanted, and of those one with a single first move.
pub(super) fn search(wanted: Wanted, dice: &mut Dice, is_new: impl Fn(&Likeness) -> bool) -> Option<Puzzle> {
    let shortfall = |moves: u8, first: &[Move]| (moves.abs_diff(wanted.moves), first.len() > 1);
    let longest_story = STORY_FOR_A_MOVE * u16::from(wanted.moves.min(5));
    let mut settings = Settings::new(Default::default());
    let mut prover = Prover::new(settings.rules);
    let mut best = None::<Puzzle>;
    for hunt in 0..LAST_HUNT {
        if !wanted.is_classic && hunt % HUNTS_ON_A_MAP == 0 {
            settings.rules.routes = random_map(dice);
            prover = Prover::new(settings.rules);
        }
        settings.seed = dice.roll(1_000_000).to_string().parse().ok()?;
        let mut game = Game::new(settings.clone());
        while !game.is_over() && game.status().daze_left == 0 && game.status().moves <= longest_story {
            let (routes, belief) = likeness(&game);
            let needed = is_new(&(routes, belief)).then(|| prover.moves_needed(belief, wanted.moves + 1));
            if let Some(moves @ 2..) = needed.flatten() {
                let first = prover.first_moves(belief, moves);
                if best.as_ref().is_none_or(|old| shortfall(moves, &first) < shortfall(old.moves, &old.first))
                {
                    best = Some(Puzzle { save: game.save(), moves, first });
                }
            }
            game.play(sound_move(&game, dice)?).ok()?;
        }
        if best
            .as_ref()
            .is_some_and(|best| hunt >= PATIENCE || shortfall(best.moves, &best.first) == (0, false))
        {
            break;
        }
    }
    best
}

/// A sensible player, who needs no solver, and who varies enough to meet many positions.
pub(super) fn sound_move(game: &Game, dice: &mut Dice) -> Option<Move> {
    let position = game.position();
    let notes = game.notes();
    let may_guess = position.spare_calls(&game.settings().rules) > 0;
    let merit = |&Move { action, state }: &Move| {
        let [dogs, jarnaby] = [Who::Dogs, Who::Jarnaby].map(|who| position.belief.chance(who, state));
        let has_listened = notes.iter().any(|note| note.state == state && !note.dogs_ran);
        match action {
            Action::Call if dogs == 1.0 => 4,
            Action::Call if dogs >= 0.5 && may_guess => 3,
            Action::Call => 0,
            Action::Fly if jarnaby > 0.0 => 1,
            Action::Fly if has_listened => 2,
            Action::Fly => 3,
        }
    };
    let mut moves = game.legal_moves();
    let most = moves.iter().map(merit).max()?;
    moves.retain(|played| merit(played) == most);
    dice.pick(&moves)
}

/// Every state has two routes or more, so none is a dead end.
fn random_map(dice: &mut Dice) -> Routes {
    let states: Vec<State> = State::all().collect();
    loop {
        let mut pairs = Vec::new();
        while pairs.len() < ROUTES {
            let pair = dice.pick(&states).zip(dice.pick(&states));
            pairs.extend(pair.filter(|&(from, to)| from < to && !pairs.contains(&(from, to))));
        }
        let is_even = |routes: &Routes| {
            State::all().all(|state| (2..=MOST_FROM_A_STATE).contains(&routes.connections(state).count()))
        };
        if let Some(routes) = Routes::new(&pairs).ok().filter(is_even) {
            return routes;
        }
    }
}
