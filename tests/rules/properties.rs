//! What holds through random play under random settings.

use super::*;
use find_your_dogs::{Action, Coach, Count, Event, Phase, Placement, Preset, Routes};
use proptest::{collection::vec, option, prelude::*, sample::select};
use std::collections::HashMap;

fn any_state() -> impl Strategy<Value = State> {
    select(State::all().collect::<Vec<_>>())
}

fn any_routes() -> impl Strategy<Value = Routes> {
    let own = vec((any_state(), any_state()), 14..24).prop_filter_map("connected", |mut pairs| {
        pairs.retain(|(a, b)| a != b);
        Routes::new(&pairs).ok()
    });
    prop_oneof![Just(Routes::default()), own]
}

pub fn any_moves() -> impl Strategy<Value = Vec<Move>> {
    let action = select(&[Action::Fly, Action::Fly, Action::Fly, Action::Call]);
    vec((action, any_state()).prop_map(|(action, state)| Move { action, state }), 0..60)
}

prop_compose! {
    pub fn any_settings()(
        seed in "[a-z~é🐕][ -~é🐕]{0,20}",
        preset in select(&[Preset::Classic, Preset::Careful, Preset::Deadline]),
        rules in option::of((1..=5u8, 1..=5u8, 1..=3u8, option::of(1..=40u8), any_routes())),
        start in option::of((any_state(), any_state(), any_state())),
        villain in option::of("[!-~ü犬]{1,24}"),
        coach in select(&[Coach::Always, Coach::After]),
        trace: bool,
    ) -> Settings {
        let mut settings = Settings::from_preset(seed.parse().unwrap(), preset);
        if let Some((win, lose, daze, limit, routes)) = rules {
            settings.rules.calls_to_win = Count::new(win).unwrap();
            settings.rules.calls_to_lose = Count::new(lose).unwrap();
            settings.rules.daze_moves = Count::new(daze).unwrap();
            settings.rules.move_limit = limit.and_then(Count::new);
            settings.rules.routes = routes;
        }
        settings.start = start.and_then(|(player, dogs, jarnaby)| Placement::new(player, dogs, jarnaby).ok());
        if let Some(villain) = villain {
            settings.names.villain = villain.parse().unwrap();
        }
        settings.coach = coach;
        settings.trace = trace;
        settings
    }
}

/// The game at the start and after each move, up to the end of the hunt.
pub fn stages(settings: Settings, moves: &[Move]) -> Vec<Game> {
    let mut game = Game::new(settings);
    let first = game.clone();
    let later = moves.iter().map_while(|&next| game.play(next).ok().map(|_| game.clone()));
    [first].into_iter().chain(later).collect()
}

proptest! {
    #![proptest_config(crate::seeded::cases(256))]

    #[test]
    fn the_three_never_share_a_state_unless_you_are_caught(settings in any_settings(), moves in any_moves()) {
        for game in stages(settings, &moves) {
            let [player, dogs, jarnaby] = places(&game);
            prop_assert!(dogs != player && dogs != jarnaby);
            prop_assert_eq!(player == jarnaby, game.turn().status.phase == Phase::Caught);
        }
    }

    #[test]
    fn a_refused_move_changes_nothing(settings in any_settings(), moves in any_moves()) {
        let mut fumbling = Game::new(settings.clone());
        let mut exact = Game::new(settings);
        for next in moves {
            if fumbling.play(next).is_ok_and(|turn| turn.event != Event::NotConnected) {
                exact.play(next).unwrap();
            }
            prop_assert_eq!(places(&fumbling), places(&exact));
        }
        prop_assert_eq!((fumbling.log(), fumbling.save()), (exact.log(), exact.save()));
    }

    #[test]
    fn save_and_load_give_the_same_game(
        settings in any_settings(), before in any_moves(), quit: bool, after in any_moves()
    ) {
        let mut game = stages(settings, &before).pop().unwrap();
        if quit {
            let _ = game.quit();
        }
        let mut loaded = Game::load(&game.save()).unwrap();
        prop_assert_eq!((loaded.settings(), loaded.log()), (game.settings(), game.log()));
        for next in after {
            prop_assert_eq!(loaded.play(next), game.play(next));
        }
        prop_assert_eq!(loaded.reset(), game.reset());
    }

    /// Redraws the secrets. Games that a player can't tell apart by the rules must look alike in every way.
    #[test]
    fn a_turn_does_not_depend_on_what_is_hidden(mut settings in any_settings(), moves in any_moves()) {
        let mut seen = HashMap::new();
        let secrets = State::all().flat_map(|dogs| State::all().map(move |jarnaby| (dogs, jarnaby)));
        let starts = secrets.filter_map(|(dogs, jarnaby)| Placement::new(state("1"), dogs, jarnaby).ok());
        for (seed, start) in starts.enumerate() {
            settings.seed = seed.to_string().parse().unwrap();
            settings.start = Some(start);
            let mut told = Vec::new();
            for game in stages(settings.clone(), &moves[..moves.len().min(12)]) {
                let turn = game.turn();
                if turn.status.phase == Phase::Playing {
                    let (truth, _) = peek(&game);
                    told.push((turn.event, (turn.status.daze_left == 0).then_some((truth.barking, truth.music))));
                    let view = (turn, game.notes(), game.clone().odds());
                    prop_assert_eq!(seen.entry(told.clone()).or_insert(view.clone()), &view);
                }
            }
        }
    }

    #[test]
    fn the_truth_is_always_thought_possible(mut settings in any_settings(), moves in any_moves()) {
        settings.coach = Coach::Always;
        for mut game in stages(settings, &moves) {
            let [_, dogs, jarnaby] = places(&game);
            let odds = game.odds().unwrap();
            let of = |state: State| odds[usize::from(state.number()) - 1];
            prop_assert!(of(dogs).dogs > 0.0 && of(jarnaby).jarnaby > 0.0);
            prop_assert!((odds.iter().map(|odds| odds.dogs + odds.jarnaby).sum::<f64>() - 2.0).abs() < 1e-9);
        }
    }

    #[test]
    fn a_note_that_is_not_out_of_date_is_true(settings in any_settings(), moves in any_moves()) {
        for game in stages(settings, &moves) {
            let [_, dogs, jarnaby] = places(&game);
            if game.turn().status.phase == Phase::Playing {
                for note in game.notes() {
                    let near = game.settings().rules.routes.connections(note.state);
                    prop_assert!(note.dogs_ran || note.barking == near.contains(dogs));
                    prop_assert!(note.jarnaby_ran || note.music == near.contains(jarnaby));
                }
            }
        }
    }
}
