//! How the computer aims.

use super::*;

fn shots_to_win(level: Level, rules: &Rules, dice: &mut Dice) -> usize {
    let fleet = Fleet::random(rules, dice);
    let mut chart = Chart::new(rules.clone());
    while !chart.is_won() {
        chart.shots.push(chart.try_on(fleet.ships(), level.aim(&chart, dice).unwrap()).unwrap());
        for (wreck, ship) in chart.wrecks().into_iter().zip(fleet.ships()) {
            assert!(wreck.is_none_or(|wreck| wreck.cells() == ship.cells()));
        }
    }
    chart.shots.len()
}

#[test]
fn each_level_is_better_than_the_last() {
    let mut dice = Dice::new(&seed("levels"));
    let [easy, medium, hard] = Level::NAMED.map(|(_, level)| {
        (0..100).map(|_| shots_to_win(level, &rules(10, "5 4 3 3 2"), &mut dice)).sum::<usize>() / 100
    });
    assert!(easy > 90 && (49..65).contains(&medium) && hard < 48, "{easy} {medium} {hard}");
}

#[test]
fn the_heat_map_agrees_with_counting_every_fleet() {
    let rules = rules(8, "3, 2");
    let fleet = ships(&["C3 across 3", "D4 down 2"]);
    let [long, short] = [3, 2].map(|length| Ship::every(length, rules.size));
    for shots in ["", "E5 A1", "C4", "C4 D4", "C4 D4 C3 B4 E4", "C3 C4 D4 C5"] {
        let chart = chart_of(&rules, &fleet, shots);
        let pairs = long.iter().flat_map(|&long| short.iter().map(move |&short| [long, short]));
        let fits = |pair: &[Ship; 2]| {
            Fleet::new(pair, &rules).is_ok() && chart_of(&rules, pair, shots).shots == chart.shots
        };
        let fleets: Vec<[Ship; 2]> = pairs.filter(fits).collect();
        let heat = Heat::of(&chart);
        for cell in chart.untried().iter() {
            let covering =
                fleets.iter().filter(|pair| pair.iter().any(|ship| ship.cells().has(cell))).count();
            let exact = covering as f64 / fleets.len() as f64;
            assert!(
                (heat.at(cell) - exact).abs() < 0.01,
                "{cell} after {shots}: {}, not {exact}",
                heat.at(cell)
            );
        }
    }
}

#[test]
fn its_shots_do_not_depend_on_ships_that_it_has_not_hit() {
    for (_, level) in Level::NAMED {
        let [first, second] = ["A1 across 1", "J10 across 1"].map(|ship| {
            let mut solo = Solo::new(rules(10, "1"), level, seed("fair"));
            solo.place(&ships(&[ship])).unwrap();
            ["A1", "A2", "A3", "A4", "A5"].into_iter().for_each(|at| solo.fire(cell(at)).unwrap());
            solo.view().yours.shots
        });
        assert_eq!((first.len(), &first), (5, &second));
    }
}

proptest! {
    #![proptest_config(seeded::cases(64))]

    #[test]
    fn every_level_sinks_any_fleet_without_repeating_a_shot(rules in any_rules(), level in any_level(), number: u32) {
        prop_assert!(shots_to_win(level, &rules, &mut Dice::new(&seed(number))) <= rules.size.cells().iter().count());
    }
}
