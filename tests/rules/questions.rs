//! Questions on a saved position.

use super::players::{EVENS, Player};
use super::*;
use find_your_dogs::coach::Verdict;
use find_your_dogs::course::Detail;
use find_your_dogs::{Action, Coach, Count, Preset};

fn on(game: &Game, ask: &str) -> String {
    format!("save={}&ask={ask}", game.save())
}

/// Every position of some hunts, dazed ones among them.
fn positions() -> impl Iterator<Item = Game> {
    let hunts = EVENS.hunts(Preset::Classic, 6).chain(Player::Random.hunts(Preset::Classic, 10));
    hunts.flat_map(|hunt| {
        (0..hunt.log().len() - 1).map(move |moves| {
            let mut position = hunt.clone();
            position.rewind(moves).unwrap();
            position
        })
    })
}

#[test]
fn exactly_the_possible_states_are_right_and_each_slip_has_the_coachs_reason() {
    for mut game in positions() {
        for ask in ["dogs", "jarnaby"] {
            let why: Vec<_> = (game.deductions().unwrap().into_iter())
                .map(|one| (one.state, if ask == "dogs" { one.dogs } else { one.jarnaby }))
                .collect();
            let picks = |flipped: Option<State>| {
                let picked = why.iter().filter(|(state, out)| out.is_none() != (Some(*state) == flipped));
                picked.map(|(state, _)| state.abbreviation()).collect::<Vec<_>>().join(",")
            };
            assert_eq!(is_right(&on(&game, ask), &picks(None)), Some(true));
            for (index, (state, out)) in why.iter().enumerate() {
                let answer = picks(Some(*state));
                let Some(marking) = asked(&on(&game, ask), &answer).unwrap().marking else {
                    assert_eq!(answer, "");
                    continue;
                };
                let Detail::States { states } = marking.detail else { panic!("states were asked for") };
                assert!(!marking.right);
                assert_eq!(states.iter().position(|mark| mark.picked != mark.possible), Some(index));
                assert!(out.as_ref().is_none_or(|out| out.reason == states[index].why.text.to_string()));
            }
        }
    }
}

#[test]
fn every_tie_for_best_is_right_and_a_sound_move_is_told_so() {
    let mut solver = find_your_dogs::Solver::new(Preset::Classic.rules());
    let mut ties = 0;
    let mut sound = 0;
    for mut game in positions().step_by(3) {
        let advice = game.advice(&mut solver).unwrap();
        for (rank, one) in advice.iter().enumerate() {
            let is_tie =
                advice[0].win - one.win < 1e-9 && one.expected_moves - advice[0].expected_moves < 1e-9;
            let answer =
                format!("{} {}", if one.action == Action::Fly { "fly" } else { "call" }, one.state.number());
            let marking = asked(&on(&game, "move"), &answer).unwrap().marking.unwrap();
            let Detail::Move { verdict, reason, best, .. } = marking.detail else {
                panic!("a move was asked for")
            };
            assert_eq!((marking.right, best), (is_tie, advice[0].as_move()));
            assert!(reason.to_string().ends_with('.'), "{reason}");
            ties += u32::from(is_tie && rank > 0);
            sound += u32::from(verdict == Verdict::Sound);
        }
    }
    assert!(ties > 5 && sound > 5, "{ties} ties and {sound} sound moves");
}

#[test]
fn a_move_to_a_state_that_is_not_connected_is_no_answer() {
    for ask in ["move", "sure-win"] {
        assert_eq!(is_right(&on(&game("1,5,6"), ask), "call 5"), None);
    }
}

#[test]
fn a_question_is_the_same_whatever_help_its_hunt_had_or_allowed() {
    let mut strict = starting("test", "1,5,6");
    strict.coach = Coach::After;
    strict.trace = true;
    let mut helped = game("1,5,6");
    helped.odds().unwrap();
    for hunt in [Game::new(strict), helped] {
        assert_eq!(Question::of(&setup(&on(&hunt, "dogs"))).unwrap().query(), on(&game("1,5,6"), "dogs"));
        assert_eq!(is_right(&on(&hunt, "dogs"), "5,6,7"), Some(true));
    }
}

#[test]
fn letter_case_spaces_and_a_last_full_stop_make_no_difference() {
    for ask in ["DOGS", " Dogs ", "dogs.", "dogs)."] {
        assert_eq!(is_right(&on(&game("1,5,6"), ask), "NSW, act,7"), Some(true), "{ask}");
    }
}

#[test]
fn each_cause_of_there_being_no_question_is_named() {
    let after = |limit: Option<u8>, moves: &str| {
        let mut settings = starting("test", "1,5,2");
        settings.rules.move_limit = limit.and_then(Count::new);
        let mut game = Game::new(settings);
        play(&mut game, moves);
        game
    };
    let too_large = setup(TOO_LARGE).deal().unwrap();
    let mut cases = vec![
        ("ask=dogs".into(), Unaskable::NoSave),
        ("ask=dogs&save=fyd1-AAAA".into(), Unaskable::BadSave),
        ("level=21".into(), Unaskable::UnknownLevel),
        ("level=0".into(), Unaskable::UnknownLevel),
        (on(&game("1,5,6"), "cats"), Unaskable::UnknownKind),
        (on(&after(None, "fly 2"), "sure-win"), Unaskable::Dazed),
        // Music in WA leaves no safe flight.
        (on(&game("1,5,2"), "sure-win"), Unaskable::NoSureWin),
        (on(&too_large, "move"), Unaskable::TooLarge),
    ];
    for ask in ["dogs", "jarnaby", "move", "sure-win"] {
        cases.push((on(&after(None, "call 2, call 3, call 4"), ask), Unaskable::Finished));
        cases.push((on(&after(Some(3), "call 2"), ask), Unaskable::Hopeless));
    }
    for (settings, cause) in cases {
        assert_eq!(asked(&settings, "").err(), Some(cause), "{settings}");
    }
    assert!(asked(&on(&too_large, "dogs"), "").is_ok());
}
