//! The chain of three.

use super::*;
use std::collections::HashSet;

fn numbers_in(message: &str) -> Vec<u8> {
    message.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

#[test]
fn a_player_who_uses_only_the_clues_escapes() {
    let mut passcodes = HashSet::new();
    for seed in 0..500 {
        let Detective { game, log } = Detective::escape(&seed.to_string());
        assert_eq!((game.view().stage, game.view().hints_used), (Stage::Escaped, 0), "{seed}");
        assert_eq!(numbers_in(&log[0].1), [cubes(&super::game(seed)).len() as u8]);
        passcodes.insert(format!(
            "{:?}",
            log.iter().filter(|(act, _)| matches!(act, Act::Type(_))).collect::<Vec<_>>()
        ));
    }
    assert!(passcodes.len() > 100);
}

#[test]
fn a_wrong_passcode_buzzes_and_clears() {
    let mut game = game("a");
    game.act(Act::Use(Thing::Computer));
    let events = [9; 4].map(|digit| game.act(Act::Type(digit)).event);
    assert_eq!(events, [Event::Click, Event::Click, Event::Click, Event::Failure]);
    assert_eq!((game.view().stage, game.view().signs.typed), (Stage::Computer, Some(vec![])));
}

#[test]
fn no_link_of_the_chain_can_be_skipped() {
    let acts: Vec<Act> = Detective::escape("a").log.into_iter().map(|(act, _)| act).collect();
    let without = |is_skipped: fn(&Act) -> bool| {
        let mut game = game("a");
        acts.iter().filter(|act| !is_skipped(act)).for_each(|&act| _ = game.act(act));
        game.view()
    };
    let locked = without(|act| matches!(act, Act::Type(_)));
    assert_eq!((locked.stage, locked.signs.directions, locked.signs.numbers), (Stage::Computer, None, None));
    assert_eq!(without(|act| matches!(act, Act::Use(Thing::Chair(_)))).stage, Stage::Chairs);
    assert_eq!(without(|act| matches!(act, Act::Dial(_))).stage, Stage::Safe);
    assert_eq!(without(|act| matches!(act, Act::Use(Thing::Key))).stage, Stage::Key);
}

#[test]
fn chairs_that_are_right_already_count_when_the_computer_unlocks() {
    let acts = Detective::escape("a").log.into_iter().map(|(act, _)| act);
    let turns = Detective::escape("a")
        .log
        .into_iter()
        .filter(|(_, said)| said.contains("now faces") || said.starts_with("Clunk"));
    let mut game = game("a");
    turns.for_each(|(act, _)| _ = game.act(act));
    acts.take_while(|act| !matches!(act, Act::Use(Thing::Tv(_)))).for_each(|act| _ = game.act(act));
    assert_eq!(game.view().stage, Stage::Safe);
}

#[test]
fn a_chair_turns_45_degrees_a_press() {
    let mut game = game("a");
    let before = game.angles().chairs[1];
    game.act(Act::Use(Thing::Chair(Colour::Green)));
    assert_eq!((before - game.angles().chairs[1]).rem_euclid(360.0), 45.0);
}

#[test]
fn only_the_third_hint_gives_the_answer() {
    for (stage, thing) in [(Stage::Computer, Thing::Computer), (Stage::Safe, Thing::Safe)] {
        let mut game = reaching(stage, "a");
        let [nudge, method] = [Act::Hint; 2].map(|hint| game.act(hint).message);
        assert!(
            nudge != method && numbers_in(&(nudge + &method)).is_empty() && game.view().next_hint_is_answer
        );
        assert_eq!(game.act(Act::Remind).message, method);
        let answer = numbers_in(&game.act(Act::Hint).message);
        game.act(Act::Use(thing));
        for number in answer {
            for act in [Act::Type(number), Act::Dial(number as i8 - game.view().dial as i8), Act::Set] {
                game.act(act);
            }
        }
        assert!(game.view().stage > stage && game.view().hints_used == 3);
    }
}

#[test]
fn hints_lead_to_every_cube_before_they_offer_the_answer() {
    let mut game = game("a");
    let mut hint = [Act::Hint; 2].map(|hint| game.act(hint).message)[1].clone();
    for (take, _) in Detective::escape("a").log {
        if matches!(take, Act::Use(Thing::Cube(_))) {
            assert!(hint.starts_with("Look for a cube") && !game.has_further_cube_hint(), "{hint}");
            game.act(take);
            let has_further = Game::load(&game.save()).unwrap().has_further_cube_hint();
            let reminder = game.act(Act::Remind).message;
            assert_eq!(has_further, reminder != hint);
            hint = reminder;
        }
    }
    assert!(hint.starts_with("Type how many") && game.view().hints_used == 2, "{hint}");
    assert!(game.act(Act::Hint).message.starts_with("The passcode is"));
}

#[test]
fn the_nudge_asks_for_cubes_only_while_some_are_hidden() {
    let mut game = game("a");
    game.act(Act::Use(Thing::Whiteboard));
    for (take, _) in Detective::escape("a").log {
        if matches!(take, Act::Use(Thing::Cube(_))) {
            assert!(game.clone().act(Act::Hint).message.starts_with("Collect the cubes"));
            game.act(take);
        }
    }
    assert!(game.act(Act::Hint).message.starts_with("You have every cube"));
}

#[test]
fn the_pocket_notes_only_what_has_been_read() {
    let notes = |game: &Game| game.view().jottings.into_iter().map(|(_, text)| text).collect::<Vec<_>>();
    let mut early = game("a");
    early.act(Act::Use(Thing::Tv(Colour::Green)));
    Detective::escape("a")
        .log
        .into_iter()
        .take_while(|(act, _)| !matches!(act, Act::Use(Thing::Tv(_))))
        .for_each(|(act, _)| _ = early.act(act));
    assert_eq!(notes(&early), ["?", "?", "?"]);
    assert!(early.act(Act::Use(Thing::Tv(Colour::Green))).message.ends_with("points west."));
    assert_eq!(notes(&Game::load(&early.save()).unwrap()), ["?", "W", "?"]);
}

#[test]
fn the_clock_stops_at_the_door() {
    let mut game = reaching(Stage::Door, "a");
    game.pass_time(61_500);
    game.act(Act::Use(Thing::Door));
    game.pass_time(9000);
    assert_eq!(game.view().seconds, 61);
}

#[test]
fn erase_takes_back_one_digit_and_what_is_left_is_said() {
    let mut game = game("a");
    for act in
        [Act::Use(Thing::Computer), Act::Type(1), Act::Type(2), Act::Type(3), Act::Erase, Act::StepBack]
    {
        game.act(act);
    }
    let mut resumed = Game::load(&game.save()).unwrap();
    assert!(resumed.act(Act::Use(Thing::Computer)).message.ends_with("Typed so far: 1 2."));
}

#[test]
fn a_resumed_game_has_its_clues_and_hints_in_its_notes() {
    let mut game = game("a");
    assert!(game.notes().is_empty());
    let told = [Act::Use(Thing::Whiteboard), Act::StepBack, Act::Hint].map(|act| game.act(act).message);
    assert_eq!(Game::load(&game.save()).unwrap().notes(), [&*told[0], &told[2]]);
}

#[test]
fn the_notes_keep_the_safes_label_and_the_hints_as_they_were_given() {
    let mut game = game("a");
    let hints = [Act::Hint; 3].map(|hint| game.act(hint).message);
    let mut log = Detective::escape("a").log.into_iter();
    while game.view().close_up != Some(("dial", 0)) {
        game.act(log.next().unwrap().0);
    }
    let notes = Game::load(&game.save()).unwrap().notes();
    assert!(notes[0].starts_with("The safe's label shows: "), "{notes:?}");
    assert!(notes.iter().rev().filter(|note| hints.contains(note)).eq(&hints), "{notes:?}");
}
