//! Prints the native figures for Battleships that `docs/figures.md` quotes.

mod load;

use battleships::{Chart, Fleet, Level, Rules, Size};
use common::Dice;

const FLEETS: u32 = 20_000;

fn main() {
    let rules = Rules { size: Size::LARGEST, ..Rules::default() };
    for (name, level) in Level::NAMED {
        let mut dice = Dice::new(&"bench".parse().unwrap());
        let shots: Vec<f64> = (0..FLEETS).map(|_| shots_to_win(level, &rules, &mut dice)).collect();
        let mean = shots.iter().sum::<f64>() / f64::from(FLEETS);
        let variance = shots.iter().map(|shots| (shots - mean).powi(2)).sum::<f64>() / f64::from(FLEETS - 1);
        let error = (variance / f64::from(FLEETS)).sqrt();
        println!("Battleships, {name}: a mean of {mean:.2} shots, standard error {error:.2}");
    }
    load::measure();
}

fn shots_to_win(level: Level, rules: &Rules, dice: &mut Dice) -> f64 {
    let fleet = Fleet::random(rules, dice);
    let mut chart = Chart::new(rules.clone());
    while !chart.is_won() {
        chart.shots.push(chart.try_on(fleet.ships(), level.aim(&chart, dice).unwrap()).unwrap());
    }
    chart.shots.len() as f64
}
