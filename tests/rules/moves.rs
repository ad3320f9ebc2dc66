//! Each row of the table of moves, and each setting.

use super::*;
use find_your_dogs::{Event, HuntOver, Phase, Preset};
use serde_json::json;

/// The first seed from `start` for which `moves` leave the places that `wanted` likes.
fn lucky(start: &str, moves: &str, wanted: impl Fn([State; 3]) -> bool) -> Game {
    let played = (0..1000).map(|seed| {
        let mut game = Game::new(starting(seed, start));
        play(&mut game, moves);
        game
    });
    played.into_iter().find(|game| wanted(places(game))).expect("a seed that suits")
}

#[test]
fn the_classic_map_is_as_documented() {
    let routes = Preset::Classic.rules().routes;
    let table: Vec<_> = State::all().map(|state| routes.connections(state)).collect();
    let expected = json!([
        [2, 3, 4, 8],
        [1, 3, 4, 6],
        [1, 2, 5, 7],
        [1, 2, 5, 8],
        [3, 4, 6, 7],
        [2, 5, 7, 8],
        [3, 5, 6, 8],
        [1, 4, 6, 7]
    ]);
    assert_eq!(json!(table), expected);
}

#[test]
fn a_turn_has_the_documented_shape() {
    let mut game = game("1,5,6");
    assert_eq!(json!(game.turn())["rules"]["routes"].as_array().unwrap().len(), 16);
    let turn = play(&mut game, "fly QLD");
    assert!(turn.message.starts_with("You land in Queensland. "));
    let expected = json!({
        "move": { "action": "fly", "state": 4 }, "event": "flew", "message": turn.message,
        "status": { "phase": "playing", "moves": 1, "dazed": false, "dazeLeft": 0, "location": 4,
                    "connections": [1, 2, 5, 8], "goodCalls": 0, "wrongCalls": 0, "barking": true, "music": false },
        "history": [4], "reveal": null
    });
    assert_eq!(json!(turn), expected);
}

#[test]
fn clues_tell_who_is_one_flight_away() {
    for (start, heard) in [
        ("1,2,3", (true, true)),
        ("1,2,5", (true, false)),
        ("1,5,8", (false, true)),
        ("1,5,6", (false, false)),
    ] {
        let senses = senses(&game(start).turn());
        assert_eq!((senses.barking, senses.music), heard, "{start}");
    }
}

#[test]
fn an_unconnected_state_or_your_own_costs_nothing() {
    let mut game = game("1,5,6");
    for refused in ["fly 5", "call 5", "fly 1", "call 1"] {
        let turn = play(&mut game, refused);
        assert_eq!((turn.event, turn.status), (Event::NotConnected, game.turn().status));
        assert_eq!(turn.status.moves, 0);
    }
}

#[test]
fn flying_to_an_empty_state_disturbs_nobody() {
    let mut game = game("1,5,6");
    assert_eq!(play(&mut game, "fly 2").event, Event::Flew);
    assert_eq!(places(&game), ["2", "5", "6"].map(state));
}

#[test]
fn flying_to_the_dogs_startles_them() {
    let mut game = game("1,2,6");
    let turn = play(&mut game, "fly 2");
    let [player, dogs, jarnaby] = places(&game);
    assert_eq!((turn.event, senses(&turn).good_calls), (Event::StartledDogs, 0));
    assert_eq!((player, jarnaby), (state("2"), state("6")));
    assert_ne!(dogs, player);
}

#[test]
fn meeting_jarnaby_dazes_you_for_two_flights() {
    let mut game = lucky("1,7,2", "fly 2", |[_, _, jarnaby]| jarnaby == state("5"));
    let expected = json!({
        "phase": "playing", "moves": 1, "dazed": true, "dazeLeft": 2, "location": null, "connections": null,
        "goodCalls": null, "wrongCalls": null, "barking": null, "music": null
    });
    assert_eq!((game.turn().event, json!(game.turn().status)), (Event::MetJarnaby, expected));

    let turn = play(&mut game, "fly 3");
    assert_eq!((turn.status.daze_left, turn.status.senses), (1, None));
    assert_eq!(turn.history, ["2", "3"].map(state));
    let turn = play(&mut game, "fly 1");
    assert_eq!((turn.status.daze_left, senses(&turn).location), (0, state("1")));
}

#[test]
fn startling_the_dogs_wears_a_daze_off_but_calling_does_not() {
    let mut game = lucky("1,3,2", "fly 2", |[_, _, jarnaby]| jarnaby == state("5"));
    assert_eq!(play(&mut game.clone(), "call 3").status.daze_left, 2);
    assert_eq!(play(&mut game, "call 4, fly 8").status.daze_left, 2);
    let turn = play(&mut game, "fly 3");
    assert_eq!((turn.event, turn.status.daze_left), (Event::StartledDogs, 1));
}

#[test]
fn either_dazed_flight_into_jarnaby_sends_you_home() {
    for flights in ["fly 3", "fly 1, fly 3"] {
        let mut game = lucky("1,7,2", "fly 2", |[_, _, jarnaby]| jarnaby == state("3"));
        let turn = play(&mut game, flights);
        assert_eq!((turn.event, turn.status.phase), (Event::MetJarnaby, Phase::Caught));
        assert_eq!(places(&game), ["3", "7", "3"].map(state));
    }
}

#[test]
fn the_dogs_run_from_two_good_calls_and_come_on_the_third() {
    let mut game = game("1,2,6");
    for count in 1..=3 {
        let [_, dogs, jarnaby] = places(&game);
        while !peek(&game).0.connections.contains(dogs) {
            let routes = game.settings().rules.routes;
            let safe = peek(&game).0.connections.iter().filter(|&next| next != jarnaby);
            let next = safe.max_by_key(|&next| routes.connections(next).contains(dogs)).unwrap();
            play(&mut game, &format!("fly {}", next.number()));
        }
        let turn = play(&mut game, &format!("call {}", dogs.number()));
        assert_eq!((turn.event, senses(&turn).good_calls), (Event::GoodCall, count));
        assert_eq!(turn.status.phase, if count == 3 { Phase::Won } else { Phase::Playing });
        assert_eq!(places(&game)[1] == dogs, count == 3);
    }
}

#[test]
fn the_third_wrong_call_deports_you_and_none_moves_jarnaby() {
    let mut game = game("1,5,2");
    for (count, phase) in [(1, Phase::Playing), (2, Phase::Playing), (3, Phase::Deported)] {
        let turn = play(&mut game, "call 2");
        assert_eq!(
            (turn.event, senses(&turn).wrong_calls, turn.status.phase),
            (Event::WrongCall, count, phase)
        );
    }
    assert_eq!(places(&game), ["1", "5", "2"].map(state));
}

#[test]
fn quitting_reveals_all_and_ends_the_moves() {
    let mut game = game("1,5,6");
    let turn = game.quit().unwrap();
    assert_eq!((turn.event, turn.status.phase), (Event::Quit, Phase::Quit));
    assert_eq!(json!(turn.reveal), json!({ "dogs": 5, "jarnaby": 6 }));
    assert_eq!(game.play("fly 2".parse().unwrap()), Err(HuntOver));
    assert_eq!(game.quit(), Err(HuntOver));
    assert_eq!(game.turn(), turn);
}

#[test]
fn history_is_the_last_twenty_flights_and_no_hunt_passes_500_moves() {
    let mut game = game("1,5,6");
    let turn = play(&mut game, &format!("fly 4, call 2, {}", ["fly 1, fly 2"; 10].join(",")));
    assert_eq!(turn.history, [["1", "2"].map(state); 10].concat());
    let turn = play(&mut game, &["fly 1, fly 2"; 239].join(","));
    assert_eq!((turn.status.moves, turn.status.phase), (500, Phase::OutOfTime));
    assert_eq!(Game::load(&game.save()).unwrap().log(), game.log());
}

#[test]
fn presets_change_one_number_each() {
    let preset = |preset: Preset| {
        let mut settings = starting("test", "1,5,6");
        settings.rules = preset.rules();
        Game::new(settings)
    };
    assert_eq!(play(&mut preset(Preset::Careful), "call 2").status.phase, Phase::Deported);
    let mut game = preset(Preset::Deadline);
    assert_eq!(
        play(&mut game, "call 2, fly 2, fly 1, fly 2, fly 1, fly 2, fly 1").status.phase,
        Phase::Playing
    );
    assert_eq!(play(&mut game, "fly 2").status.phase, Phase::OutOfTime);
}

#[test]
fn own_rules_hold_and_a_win_on_the_last_move_is_a_win() {
    let mut settings = starting("test", "1,5,2");
    settings.rules.calls_to_win = "1".parse().unwrap();
    settings.rules.daze_moves = "3".parse().unwrap();
    settings.rules.move_limit = Some("1".parse().unwrap());
    settings.rules.routes = "1-5,1-2,2-3,3-4,5-6,6-7,7-8".parse().unwrap();
    let after = |text| play(&mut Game::new(settings.clone()), text);
    assert_eq!(after("call 5").status.phase, Phase::Won);
    assert_eq!(after("fly 3").event, Event::NotConnected);
    assert_eq!((after("fly 2").status.daze_left, after("fly 2").status.phase), (3, Phase::OutOfTime));
}

#[test]
fn a_note_goes_out_of_date_when_its_character_runs() {
    let note_for_wa = |moves| {
        let mut game = game("1,2,3");
        play(&mut game, moves);
        let note = game.notes()[0];
        (note.barking, note.music, note.dogs_ran, note.jarnaby_ran)
    };
    assert_eq!(note_for_wa("fly 4"), (true, true, false, false));
    assert_eq!(note_for_wa("fly 2"), (true, true, true, false));
    assert_eq!(note_for_wa("fly 4, call 2"), (true, true, true, false));
    assert_eq!(note_for_wa("fly 3"), (true, true, false, true));
}

#[test]
fn the_legal_moves_are_those_that_count_even_when_dazed() {
    let mut game = game("1,5,6");
    for moves in ["fly 2", "fly 6"] {
        play(&mut game, moves);
        let counts = |played: &Move| game.clone().play(*played).unwrap().event != Event::NotConnected;
        let all = (1..=State::COUNT).flat_map(|state| [format!("fly {state}"), format!("call {state}")]);
        assert_eq!(
            game.legal_moves(),
            all.map(|text| text.parse().unwrap()).filter(counts).collect::<Vec<_>>()
        );
    }
    game.quit().unwrap();
    assert_eq!(game.legal_moves(), []);
}
