//! Turns, results and what each side may see.

use super::*;

fn begun() -> Battle {
    let mut battle = Battle::new(&rules(9, "2, 1"), Captain);
    for side in Side::BOTH {
        battle.place(side, &ships(&["A1 across 2", "C3 down 1"])).unwrap();
    }
    battle
}

#[test]
fn the_usual_rules_are_nine_by_nine_with_five_ships() {
    assert_eq!(Rules::default(), rules(9, "5, 4, 3, 3, 2"));
}

#[test]
fn each_shot_is_told_and_the_last_sinking_wins() {
    let mut battle = begun();
    for (side, at, told) in [
        (Captain, "A1", "A1: a hit!"),
        (Jarnaby, "I9", "I9: a miss. A mullet looks offended."),
        (Captain, "A2", "A2: you sank the Red Tape!"),
        (Jarnaby, "C3", "C3: you sank the Sea Biscuit!"),
        (Captain, "C3", "C3: you sank the Fine Print!"),
    ] {
        battle.fire(side, cell(at)).unwrap();
        assert_eq!(battle.view(side).news.last().unwrap().text, told);
    }
    assert_eq!((battle.phase(Captain), battle.phase(Jarnaby)), (Phase::Won, Phase::Lost));
    assert_eq!(battle.view(Jarnaby).message, "The captain sank your whole fleet in 3 shots.");
    assert_eq!(battle.view(Jarnaby).theirs.ships[0].place, Some(ships(&["A1 across 2"])[0]));
    assert_eq!(battle.fire(Jarnaby, cell("A1")), Err(Refusal::Over));
}

#[test]
fn a_refused_shot_costs_no_turn() {
    let mut battle = begun();
    assert_eq!(battle.fire(Jarnaby, cell("A1")), Err(Refusal::NotYourTurn));
    battle.fire(Captain, cell("E5")).unwrap();
    battle.fire(Jarnaby, cell("E5")).unwrap();
    let before = battle.view(Captain);
    assert_eq!(battle.fire(Captain, cell("E5")), Err(Refusal::Repeated(cell("E5"))));
    let off_board = battle.fire(Captain, cell("J1")).unwrap_err();
    assert_eq!(off_board.to_string(), "J1 is off the board, which runs from A1 to I9.");
    assert_eq!(battle.view(Captain), before);
}

#[test]
fn nobody_fires_until_both_have_placed() {
    let mut battle = Battle::new(&rules(8, "1"), Captain);
    battle.place(Captain, &ships(&["A1 across 1"])).unwrap();
    assert_eq!(battle.phase(Captain), Phase::Waiting);
    assert_eq!(battle.fire(Captain, cell("A1")), Err(Refusal::NotBegun));
    assert_eq!(battle.place(Captain, &ships(&["A2 across 1"])), Err(Refusal::AlreadyPlaced));
}

#[test]
fn a_rematch_follows_an_ending_and_the_other_side_fires_first() {
    let mut battle = begun();
    assert_eq!(battle.rematch().unwrap_err(), Refusal::NotOver);
    battle.resign(Jarnaby).unwrap();
    assert_eq!(battle.view(Captain).message, "Jarnaby has surrendered. You win!");
    let mut next = battle.rematch().unwrap();
    Side::BOTH.into_iter().for_each(|side| next.place(side, &ships(&["A1 down 2", "C3 down 1"])).unwrap());
    assert_eq!(next.phase(Jarnaby), Phase::YourTurn);
}

#[test]
fn a_wreck_is_drawn_only_where_the_shots_pin_it_down() {
    let rules = rules(9, "2, 3");
    let fleet = ships(&["A1 across 2", "A3 down 3"]);
    assert_eq!(chart_of(&rules, &fleet, "A1 A2").wrecks(), [Some(fleet[0]), None]);
    assert_eq!(chart_of(&rules, &fleet, "A1 A3 A2").wrecks(), [None, None]);
    assert_eq!(chart_of(&rules, &fleet, "A1 A3 A2 B3 C3").wrecks(), [Some(fleet[0]), Some(fleet[1])]);
}

proptest! {
    #![proptest_config(seeded::cases(64))]

    #[test]
    fn fleets_that_gave_the_same_results_give_the_same_view(rules in any_rules(), number: u32) {
        let mut dice = Dice::new(&seed(number));
        let own = Fleet::random(&rules, &mut dice);
        let mut battles = [(); 2].map(|()| {
            let mut battle = Battle::new(&rules, Captain);
            battle.place(Captain, own.ships()).unwrap();
            battle.place(Jarnaby, Fleet::random(&rules, &mut dice).ships()).unwrap();
            battle
        });
        let results = |battle: &Battle| battle.chart(Captain).shots.clone();
        for side in Side::BOTH.into_iter().cycle() {
            if results(&battles[0]) != results(&battles[1]) || battles[0].phase(side).is_over() {
                break;
            }
            prop_assert_eq!(battles[0].view(Captain), battles[1].view(Captain));
            let at = Level::Easy.aim(battles[0].chart(side), &mut dice).unwrap();
            battles.iter_mut().for_each(|battle| _ = battle.fire(side, at).unwrap());
        }
    }
}
