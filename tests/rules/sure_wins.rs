//! Puzzles, against a search that shares no code with the game's.

use super::*;
use find_your_dogs::course::{Detail, Puzzle, Puzzles};
use find_your_dogs::{Action, Event, Routes};
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// Where the dogs and Jarnaby could be.
type Fits = BTreeSet<(State, State)>;

/// What fits after a flight that meets no Jarnaby or after a call, by whether the dogs ran and what is then heard.
fn outcomes(routes: &Routes, at: State, fits: &Fits, played: Move) -> BTreeMap<[bool; 3], Fits> {
    let at = if played.action == Action::Fly { played.state } else { at };
    let near = routes.connections(at);
    let mut outcomes = BTreeMap::<_, Fits>::new();
    for &(dogs, jarnaby) in fits.iter().filter(|fit| fit.1 != at) {
        let ran = dogs == played.state;
        for to in State::all().filter(|to| if ran { ![at, dogs, jarnaby].contains(to) } else { *to == dogs })
        {
            outcomes
                .entry([ran, near.contains(to), near.contains(jarnaby)])
                .or_default()
                .insert((to, jarnaby));
        }
    }
    outcomes
}

fn known(routes: &Routes, log: &[Turn]) -> (State, Fits) {
    let first = senses(&log[0]);
    let heard = |state, sound| state != first.location && first.connections.contains(state) == sound;
    let all = State::all().flat_map(|dogs| State::all().map(move |jarnaby| (dogs, jarnaby)));
    let dealt = all.filter(|&(dogs, jarnaby)| {
        dogs != jarnaby && heard(dogs, first.barking) && heard(jarnaby, first.music)
    });
    log[1..].iter().fold((first.location, dealt.collect()), |(at, fits), turn| {
        let now = senses(turn);
        let ran = matches!(turn.event, Event::GoodCall | Event::StartledDogs);
        (
            now.location,
            outcomes(routes, at, &fits, turn.played.unwrap())[&[ran, now.barking, now.music]].clone(),
        )
    })
}

fn sure_moves(routes: &Routes, at: State, fits: &Fits, moves: u8) -> Vec<Move> {
    let works = |played: &Move| match played.action {
        Action::Call => fits.iter().all(|fit| fit.0 == played.state),
        Action::Fly => {
            let is_sure = |next: &Fits| !sure_moves(routes, played.state, next, moves - 1).is_empty();
            moves > 1
                && fits.iter().all(|fit| fit.1 != played.state)
                && outcomes(routes, at, fits, *played).values().all(is_sure)
        }
    };
    routes.legal_moves(at).filter(works).collect()
}

fn puzzles(seed: &str) -> Puzzles {
    Puzzles::new(seed.parse().unwrap())
}

fn routes_of(puzzle: &Puzzle) -> Routes {
    Game::load(&puzzle.save).unwrap().settings().rules.routes
}

#[test]
fn each_puzzle_needs_just_its_moves_and_lists_every_first_move() {
    for puzzle in puzzles("a").take(60) {
        let game = Game::load(&puzzle.save).unwrap();
        let routes = routes_of(&puzzle);
        let (at, fits) = known(&routes, &game.log());
        assert_eq!(sure_moves(&routes, at, &fits, puzzle.moves), puzzle.first, "{puzzle:?}");
        assert_eq!(sure_moves(&routes, at, &fits, puzzle.moves - 1), [], "{puzzle:?}");
    }
}

#[test]
fn puzzles_get_harder_never_repeat_and_are_half_on_the_classic_map() {
    let all: Vec<_> = puzzles("b").take(200).collect();
    let mut positions = HashSet::new();
    let mut classic = 0;
    for (before, puzzle) in all.iter().enumerate() {
        let routes = routes_of(puzzle);
        assert!(positions.insert((routes, known(&routes, &Game::load(&puzzle.save).unwrap().log()))));
        classic += usize::from(routes == Routes::default());
        assert!(2 * classic > before, "{classic} of the first {before}");
    }
    assert_eq!(
        all[..10].iter().map(|puzzle| puzzle.moves).collect::<Vec<_>>(),
        [2, 2, 3, 3, 3, 4, 4, 4, 5, 5]
    );
    assert!(all.iter().any(|puzzle| puzzle.moves > 5) && classic < 120);
    assert!(all.iter().filter(|puzzle| puzzle.first.len() == 1).count() > 150);
}

#[test]
fn a_seed_decides_the_puzzles() {
    let saves = |seed| puzzles(seed).take(12).map(|puzzle| puzzle.save).collect::<Vec<_>>();
    assert_eq!(saves("Week 3"), saves("week3"));
    assert_ne!(saves("week3"), saves("week4"));
}

/// Tries every way to play on, and returns how many of them win.
fn play_every_line(settings: &str, routes: &Routes, answer: &str, left: u8, is_proof: bool) -> u32 {
    let asking = asked(settings, answer).unwrap();
    let (at, fits) = known(routes, &Question::of(&setup(settings)).unwrap().log(&asking));
    let sure = sure_moves(routes, at, &fits, left);
    // The game's answers never hand back a win that was let slip.
    assert_eq!(!sure.is_empty(), is_proof, "{settings} {answer}");
    assert!(!is_proof || sure.contains(&asking.plan.unwrap().next.unwrap()));
    let wins = |played: Move| {
        let answer = format!("{answer},{:?} {}", played.action, played.state.number());
        let Some(marking) = asked(settings, &answer).unwrap().marking else {
            return play_every_line(settings, routes, &answer, left - 1, sure.contains(&played));
        };
        let Detail::Ending { truth, .. } = marking.detail else { panic!("a sure win was asked for") };
        assert_eq!(marking.right, sure.contains(&played));
        assert!(fits.contains(&(truth.dogs, truth.jarnaby)));
        match played.action {
            Action::Call => assert_eq!(truth.dogs == played.state, marking.right),
            Action::Fly => assert!(left == 1 || truth.jarnaby == played.state),
        }
        u32::from(marking.right)
    };
    routes.legal_moves(at).map(wins).sum()
}

#[test]
fn a_proof_always_works_and_a_guess_always_meets_a_placement_that_fits() {
    for puzzle in puzzles("c").take(16).filter(|puzzle| puzzle.moves < 5) {
        let settings = format!("save={}&ask=sure-win", puzzle.save);
        assert!(play_every_line(&settings, &routes_of(&puzzle), "", puzzle.moves, true) > 0);
    }
}
