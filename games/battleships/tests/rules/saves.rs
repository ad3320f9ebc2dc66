//! Save codes, new and old.

use super::*;
use common::save::{Format, SaveError};

/// Each line is a code, and the view that it opens.
const SAMPLES: &str = include_str!("../samples/saves-v1.jsonl");

#[test]
fn stored_saves_still_open() {
    assert_eq!(SAMPLES.lines().count(), 4);
    for line in SAMPLES.lines() {
        let (code, expected): (String, View) = serde_json::from_str(line).unwrap();
        let View { rules, phase, yours, theirs, .. } = Solo::load(&code).unwrap().view();
        assert_eq!(
            (rules, phase, yours, theirs),
            (expected.rules, expected.phase, expected.yours, expected.theirs)
        );
    }
}

#[test]
fn a_bad_save_names_its_cause() {
    let code = Solo::new(Rules::default(), Level::Hard, seed("a")).save();
    let refusal = |code: &str| Solo::load(code).err();
    assert_eq!(refusal(&code[..code.len() - 2]), Some(SaveError::Damaged));
    assert_eq!(refusal(&code.replace("bs1", "bs2")), Some(SaveError::LaterVersion("Battleships")));
    assert_eq!(refusal("fyd1-AAAA"), Some(SaveError::NotThisGame("Battleships")));
    let sealed = |moves: &[u8]| {
        let start = [0, 0, 8, 1, 2, b'a', 0, 0];
        refusal(&Format { title: "", prefix: "bs", readers: &[|_| Some(())] }.seal([&start, moves].concat()))
    };
    assert_eq!(sealed(&[5, 5]), None);
    for moves in [&[5][..], &[5, 5, 5, 6], &[9, 5], &[200, 5]] {
        assert_eq!(sealed(moves), Some(SaveError::Impossible), "{moves:?}");
    }
}

proptest! {
    #![proptest_config(seeded::cases(64))]

    #[test]
    fn a_loaded_battle_goes_on_as_it_would_have(rules in any_rules(), level in any_level(), round in 2..9u8) {
        let seed = seed(format!("a~{round}"));
        let mut solo = Solo::new(rules.clone(), level, seed.clone());
        prop_assert_eq!(Solo::load(&solo.save()).unwrap().view(), solo.view());
        solo.place(Dock::new(&rules, &seed).ships()).unwrap();
        for at in rules.size.cells().iter().step_by(3) {
            let mut loaded = Solo::load(&solo.save()).unwrap();
            prop_assert_eq!(loaded.fire(at), solo.fire(at));
            prop_assert_eq!(loaded.view(), solo.view());
        }
        _ = solo.resign();
        prop_assert_eq!(Solo::load(&solo.save()).unwrap().view(), solo.view());
    }
}
