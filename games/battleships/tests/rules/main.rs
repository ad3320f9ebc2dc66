//! The rules, the computer and saves, with no browser or socket.

mod battle;
mod computer;
mod placing;
mod reading;
mod saves;
#[path = "../../../../common/testing/seeded.rs"]
mod seeded;

use battleships::Side::{Captain, Jarnaby};
use battleships::*;
use common::{Dice, Seed};
use proptest::prelude::*;

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn seed(text: impl ToString) -> Seed {
    text.to_string().parse().unwrap()
}

fn rules(size: u8, ships: &str) -> Rules {
    Rules { size: size.try_into().unwrap(), ships: ships.parse().unwrap() }
}

/// Such as `A1 across 3`.
fn ships(lines: &[&str]) -> Vec<Ship> {
    let ship = |line: &&str| {
        let words: Vec<&str> = line.split(' ').collect();
        Ship { at: cell(words[0]), heading: words[1].parse().unwrap(), length: words[2].parse().unwrap() }
    };
    lines.iter().map(ship).collect()
}

fn any_rules() -> impl Strategy<Value = Rules> {
    (8..=10u8, prop::collection::vec(1..=8u8, 1..=5))
        .prop_map(|(size, ships)| Rules { size: size.try_into().unwrap(), ships: ships.try_into().unwrap() })
}

fn any_level() -> impl Strategy<Value = Level> {
    prop::sample::select(Level::NAMED.map(|(_, level)| level).to_vec())
}

/// The chart of these shots at these ships.
fn chart_of(rules: &Rules, ships: &[Ship], shots: &str) -> Chart {
    let mut chart = Chart::new(rules.clone());
    for at in shots.split_whitespace() {
        chart.shots.push(chart.try_on(ships, cell(at)).unwrap());
    }
    chart
}
