//! Settings, read from name and value pairs.

use super::setup;
use serde_json::json;

#[test]
fn every_setting_is_read_in_any_order_case_and_spacing() {
    let setup = setup(
        "review&autostart=YES&trace=&hunts= 3&coach=After&villain= Ned\r\n&dogs=Rex, Bo&start=wa,nsw,6\
         &routes=1-2,1-3,1-4,1-5,1-6,1-7,1-8&move-limit=None&daze-moves=1&calls-to-lose=4&calls-to-win=5\
         & PRESET =deadline&seed=first&seed=last&utm_source=mail",
    );
    assert_eq!(
        json!(setup.deal().unwrap().settings()),
        json!({
            "seed": "last", "preset": "deadline", "coach": "after", "trace": true,
            "rules": {
                "callsToWin": 5, "callsToLose": 4, "dazeMoves": 1, "moveLimit": null,
                "routes": (2..=8).map(|state| [1, state]).collect::<Vec<_>>(),
            },
            "start": { "player": 1, "dogs": 5, "jarnaby": 6 }, "names": { "dogs": ["Rex", "Bo"], "villain": "Ned" },
        })
    );
    assert!(
        setup.review.is_some()
            && setup.autostart
            && setup.hunts.unwrap().get() == 3
            && setup.faults.is_empty()
    );
}

#[test]
fn an_empty_value_is_the_default_and_a_switch_can_be_off() {
    let setup = setup("seed=&preset= &dogs=&hunts=&routes=&autostart=false&review= OFF&trace=0");
    assert!(setup.faults.is_empty() && !(setup.autostart || setup.review.is_some() || setup.settings.trace));
    assert_ne!(setup.deal().unwrap().save(), setup.deal().unwrap().save());
}

#[test]
fn each_fault_carries_its_setting_apart_from_its_cause() {
    let faults = setup("hunts=0&dogs=Rex,Bo,Jo&seed=fine&move-limit=41").faults;
    assert_eq!(faults.iter().map(|fault| fault.setting).collect::<Vec<_>>(), ["move-limit", "dogs", "hunts"]);
    assert_eq!(faults[0].cause.to_string(), "Expected a whole number from 1 to 40, not \"41\".");
}

#[test]
fn names_and_the_coach_leave_the_player_free_to_choose() {
    assert!(setup("dogs=Rex,Bo&villain=Ned&coach=after&autostart&review&other=1").is_free_play());
    for query in ["seed=", "preset=classic", "start=1,2,3", "hunts=1", "trace=off", "save=x", "daze-moves=2"]
    {
        assert!(!setup(query).is_free_play(), "{query}");
    }
}

/// Storage keys are made from it, so players' games are lost if it changes.
#[test]
fn the_identity_keeps_its_order_and_its_values_as_given() {
    let names = "seed preset calls-to-win calls-to-lose daze-moves move-limit routes start dogs villain coach hunts trace save";
    let query: String = names.rsplit(' ').map(|name| format!("{name}= X&")).collect();
    let expected: Vec<_> = names.split(' ').map(|name| (name, " X")).collect();
    assert_eq!(setup(&format!("{query}autostart&review&id=7")).identity(), expected);
}
