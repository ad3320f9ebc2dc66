//! The rules, tested natively through the public API.

mod activity;
mod bots;
mod chance;
mod claims;
mod class;
mod class_files;
mod coach;
mod daily;
mod deductions;
mod floors;
mod from_code;
mod hand_in;
mod levels;
mod moves;
mod opening;
mod own_quiz;
mod pencil;
mod players;
mod practice;
mod progress;
mod progress_file;
mod properties;
mod questions;
mod quiz;
mod reading;
mod reasons;
mod reference;
mod saves;
mod score;
#[path = "../../common/testing/seeded.rs"]
mod seeded;
mod series;
mod setup;
mod solvers;
mod sure_wins;
mod tab;
mod tabs;
mod teacher;
mod term;
mod tips;
mod waiting;

use find_your_dogs::coach::Solvers;
use find_your_dogs::course::{Question, QuestionState, Unaskable};
use find_your_dogs::progress::Day;
use find_your_dogs::setup::Setup;
use find_your_dogs::{Game, Move, Reveal, Senses, Settings, State, Turn};
use std::{cell::RefCell, rc::Rc};

/// One route more than the classic map, which leaves it no symmetry.
const TOO_LARGE: &str = "calls-to-win=5&calls-to-lose=5&daze-moves=3&move-limit=40\
    &routes=1-2,1-3,1-4,1-8,2-3,2-4,2-6,3-5,3-6,3-7,4-5,4-8,5-6,5-7,6-7,6-8,7-8";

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

fn day(date: &str) -> Day {
    date.parse().unwrap()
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

/// From a query such as "seed=a&autostart".
fn setup(query: &str) -> Setup {
    let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    Setup::read(&pairs.map(|(name, value)| (name.into(), value.into())).collect::<Vec<_>>())
}

/// Shared by all that one test does.
fn solvers() -> Rc<RefCell<Solvers>> {
    thread_local!(static SOLVERS: Rc<RefCell<Solvers>> = Rc::default());
    SOLVERS.with(Rc::clone)
}

/// The question that settings such as "level=3" ask, after an answer.
fn asked(settings: &str, answer: &str) -> Result<QuestionState, Unaskable> {
    Question::of(&setup(settings))?.after(answer, &mut solvers().borrow_mut())
}

/// Nothing while the answer is not complete.
fn is_right(settings: &str, answer: &str) -> Option<bool> {
    asked(settings, answer).unwrap().marking.map(|marking| marking.right)
}
