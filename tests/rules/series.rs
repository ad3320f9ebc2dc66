//! Seeds, playing again and resetting.

use super::*;
use find_your_dogs::{Event, Seed};

#[test]
fn the_next_hunt_depends_on_the_seed_and_its_number_alone() {
    let mut busy = Game::new(starting("week-3", "1,2,3"));
    let mut idle = Game::new(settings("week-3"));
    play(&mut busy, "call 2, fly 3");
    for hunt in 2..20 {
        assert_eq!(busy.play_again(), idle.play_again());
        assert_eq!(busy.settings().start, None);
        assert_eq!(places(&busy), places(&Game::new(settings(format!("week-3~{hunt}")))));
    }
}

#[test]
fn reset_moves_everybody_and_clears_everything_even_after_the_end() {
    for seed in 0..300 {
        let mut game = Game::new(starting(seed, "1,2,3"));
        play(&mut game, "call 4, call 2, fly 3");
        if seed % 2 == 0 {
            game.quit().unwrap();
        }
        let before = places(&game);
        let turn = game.reset();
        assert!(places(&game).iter().zip(before).all(|(&now, before)| now != before));
        assert_eq!((turn.event, turn.status.moves, turn.status.daze_left), (Event::Started, 0, 0));
        assert_eq!((senses(&turn).good_calls, senses(&turn).wrong_calls, turn.history.len()), (0, 0, 0));
        assert_eq!(places(&Game::new(game.settings().clone())), places(&game));
    }
}

#[test]
fn spacing_and_letter_case_do_not_change_a_series() {
    let deals = |seed| {
        let mut game = Game::new(settings(seed));
        [(); 5].map(|()| (game.play_again().status, places(&game)))
    };
    assert_eq!(deals(" Week 3\r\n"), deals("week3"));
    assert_ne!(deals("week4"), deals("week3"));
}

#[test]
fn every_seed_of_a_series_reads_back_as_itself() {
    for first in ["a~1", "a~02", "~2", "a~2~3", "a ~2", "a~4294967295", "a~99999999999", &"é".repeat(64)] {
        let mut game = Game::new(settings(first));
        for _ in 0..3 {
            let seed = &game.settings().seed;
            assert_eq!(seed.to_string().parse().as_ref(), Ok(seed));
            game.play_again();
        }
    }
}

#[test]
fn random_seeds_are_short_and_differ() {
    let seeds: std::collections::HashSet<_> = (0..20).map(|_| Seed::random().unwrap().to_string()).collect();
    assert!(seeds.len() > 15 && seeds.iter().all(|seed| seed.len() == 6));
}
