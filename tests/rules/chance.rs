//! Deals and flights from a scare are uniform.

use super::*;
use std::collections::HashMap;

/// Pearson's test. A fair sample passes the bound, five deviations out, all but once in a thousand.
fn assert_uniform(outcomes: usize, mut draw: impl FnMut(usize) -> [State; 3]) {
    let each = 300;
    let mut counts = HashMap::new();
    for seed in 0..outcomes * each {
        *counts.entry(draw(seed)).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), outcomes);
    let chi_squared: f64 =
        counts.values().map(|count: &f64| (count - each as f64).powi(2) / each as f64).sum();
    let freedom = (outcomes - 1) as f64;
    assert!(
        chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt(),
        "χ² = {chi_squared} for {outcomes} outcomes"
    );
}

fn after(moves: &str) -> impl Fn(usize) -> [State; 3] {
    move |seed| {
        let mut game = Game::new(starting(seed, "1,2,3"));
        play(&mut game, moves);
        places(&game)
    }
}

#[test]
fn deals_over_seeds() {
    assert_uniform(8 * 7 * 6, |seed| places(&Game::new(settings(seed))));
}

#[test]
fn deals_along_a_series() {
    let mut game = Game::new(settings("series"));
    assert_uniform(8 * 7 * 6, |_| {
        game.play_again();
        places(&game)
    });
}

#[test]
fn startled_dogs_have_six_places_to_go() {
    assert_uniform(6, after("fly 2"));
}

#[test]
fn called_dogs_have_five() {
    assert_uniform(5, after("call 2"));
}

#[test]
fn jarnaby_has_six() {
    assert_uniform(6, after("fly 3"));
}
