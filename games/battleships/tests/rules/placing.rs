//! Fleets, by hand and at random.

use super::*;

#[test]
fn ships_may_touch_but_not_cross_or_run_aground() {
    let place = |lines| Fleet::new(&ships(lines), &rules(8, "3, 2")).err();
    assert_eq!(place(&["A1 across 3", "B1 across 2"]), None);
    assert_eq!(place(&["A6 across 3", "G8 down 2"]), None);
    assert_eq!(place(&["B1 across 3", "A2 down 2"]), Some(Refusal::Overlap(cell("B2"))));
    assert!(matches!(place(&["A7 across 3", "C1 down 2"]), Some(Refusal::Aground(_))));
    assert_eq!(place(&["A1 across 2", "B1 across 3"]), Some(Refusal::WrongShips));
    assert_eq!(place(&["A1 across 3"]), Some(Refusal::WrongShips));
}

#[test]
fn every_fleet_is_as_likely_as_any_other() {
    // Two ships of 7 on 8 by 8: one in the middle leaves the other less room, so it must lie there less often.
    let rules = rules(8, "7, 7");
    let mut dice = Dice::new(&seed("even"));
    let ways = Ship::every(7, rules.size);
    let room = |way: Ship| ways.iter().filter(|other| !other.cells().overlaps(way.cells())).count() as f64;
    let all: f64 = ways.iter().copied().map(room).sum();
    let firsts: Vec<Ship> = (0..20_000).map(|_| Fleet::random(&rules, &mut dice).ships()[0]).collect();
    for &way in &ways {
        let found = firsts.iter().filter(|&&ship| ship == way).count();
        let expected = 20_000.0 * room(way) / all;
        assert!((found as f64 - expected).abs() < 4.0 * expected.sqrt(), "{way:?}: {found}, not {expected}");
    }
}

#[test]
fn a_ship_turns_about_its_middle() {
    let mut dock = Dock::new(&rules(9, "5"), &seed("a"));
    dock.arrange(ships(&["E3 across 5"])).unwrap();
    dock.turn(0);
    assert_eq!(dock.ships(), ships(&["C5 down 5"]));
    dock.nudge(0, -9, 9);
    dock.turn(0);
    assert_eq!(dock.ships(), ships(&["C5 across 5"]));
}

proptest! {
    #![proptest_config(seeded::cases(64))]

    #[test]
    fn no_handling_takes_a_ship_off_the_board(rules in any_rules(), moves: Vec<(u8, i8, i8, bool)>) {
        let mut dock = Dock::new(&rules, &seed("a"));
        prop_assert!(Fleet::new(dock.ships(), &rules).is_ok());
        for (ship, down, across, turns) in moves {
            let ship = usize::from(ship % 6);
            if turns { dock.turn(ship) } else { dock.nudge(ship, down, across) }
            prop_assert!(dock.ships().iter().all(|ship| ship.fits(rules.size)));
        }
    }
}
