//! The rules, tested natively through the public API.

mod activity;
mod bots;
mod chance;
mod class;
mod coach;
mod deductions;
mod hand_in;
mod levels;
mod moves;
mod players;
mod practice;
mod progress;
mod properties;
mod questions;
mod quiz;
mod reading;
mod reasons;
mod saves;
mod score;
#[path = "../../common/testing/seeded.rs"]
mod seeded;
mod series;
mod session;
mod setup;
mod solvers;
mod sure_wins;
mod visit;

use find_your_dogs::coach::Solvers;
use find_your_dogs::course::{Question, QuestionState, Unaskable};
use find_your_dogs::setup::Setup;
use find_your_dogs::{Game, Move, Reveal, Senses, Settings, State, Turn};
use std::cell::RefCell;

fn settings(seed: impl ToString) -> Settings {
    Settings::new(seed.to_string().parse().unwrap())
}

/// Settings with the player, the dogs and Jarnaby where `start` says.
fn starting(seed: impl ToString, start: &str) -> Settings {
    let mut settings = settings(seed);
    settings.start = Some(start.parse().unwrap());
    settings
}

fn game(start: &str) -> Game {
    Game::new(starting("test", start))
}

fn state(name: &str) -> State {
    name.parse().unwrap()
}

/// Plays moves such as "fly 3, call 5" and returns the last turn.
fn play(game: &mut Game, moves: &str) -> Turn {
    moves.split(',').map(|text| game.play(text.parse::<Move>().unwrap()).unwrap()).last().unwrap()
}

fn senses(turn: &Turn) -> Senses {
    turn.status.senses.expect("clear-headed")
}

/// The truth, as quitting a copy of the game reveals it.
fn peek(game: &Game) -> (Senses, Reveal) {
    let ending = game.clone().quit().unwrap_or_else(|_| game.turn());
    (senses(&ending), ending.reveal.unwrap())
}

/// Where the player, the dogs and Jarnaby are.
fn places(game: &Game) -> [State; 3] {
    let (senses, reveal) = peek(game);
    [senses.location, reveal.dogs, reveal.jarnaby]
}

/// The question that settings such as "level=3" ask, after an answer.
fn asked(settings: &str, answer: &str) -> Result<QuestionState, Unaskable> {
    thread_local!(static SOLVERS: RefCell<Solvers> = RefCell::default());
    let pairs = settings.split('&').filter_map(|pair| pair.split_once('='));
    let question = Question::of(&Setup::read(&pairs.map(|(a, b)| (a.into(), b.into())).collect::<Vec<_>>()))?;
    SOLVERS.with_borrow_mut(|solvers| question.sheet(answer, solvers.for_rules(question.rules())))
}

/// Nothing while the answer is not complete.
fn is_right(settings: &str, answer: &str) -> Option<bool> {
    asked(settings, answer).unwrap().marking.map(|marking| marking.right)
}
