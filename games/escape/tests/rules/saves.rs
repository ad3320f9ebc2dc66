//! Save codes, new and old.

use super::*;
use common::save::{Format, SaveError};
use serde_json::{Value, json};

const FORMAT: Format<Vec<u8>> =
    Format { title: "", prefix: "esc", readers: &[|_| None, |bytes| Some(bytes.copied().collect())] };

#[test]
fn stored_saves_still_open() {
    let samples = include_str!("../samples/saves-v1.jsonl");
    assert_eq!(samples.lines().count(), 3);
    for line in samples.lines() {
        let (code, view, yaw): (String, Value, f32) = serde_json::from_str(line).unwrap();
        let game = Game::load(&code).unwrap();
        let loaded = json!(game.view());
        for field in ["stage", "seconds", "hintsUsed", "jottings", "dial", "signs"] {
            assert_eq!(loaded[field], view[field], "{field}");
        }
        assert_eq!(game.walker.yaw, yaw);
        // Their words were not stored, and no others take their place.
        assert!(!game.notes().concat().contains("Look for a cube"));
    }
}

#[test]
fn a_stored_save_of_version_2_has_its_notes() {
    let (code, notes): (String, Vec<String>) =
        serde_json::from_str(include_str!("../samples/save-v2.json")).unwrap();
    assert_eq!(Game::load(&code).unwrap().notes(), notes);
}

#[test]
fn a_player_saved_inside_furniture_starts_from_the_door() {
    let mut game = game("a");
    game.walker.x = -1.3;
    game.walker.z = 0.0;
    assert_eq!(Game::load(&game.save()).unwrap().walker, Walker::default());
    game.walker.x = f32::NAN;
    assert_eq!(Game::load(&game.save()).err(), Some(SaveError::Impossible));
}

fn any_act() -> impl Strategy<Value = Act> {
    let things =
        prop::sample::select(Thing::all().chain([Thing::Cube(99), Thing::Switch(9)]).collect::<Vec<_>>());
    let plain = prop::sample::select(vec![Act::StepBack, Act::Clear, Act::Set, Act::Hint, Act::Remind]);
    prop_oneof![
        things.prop_map(Act::Use),
        (0..12u8).prop_map(Act::Type),
        any::<i8>().prop_map(Act::Dial),
        plain
    ]
}

proptest! {
    #![proptest_config(seeded::cases(128))]

    #[test]
    fn any_act_at_any_stage_is_told_and_saved(skipped in 0..50usize, acts in prop::collection::vec(any_act(), 60)) {
        let mut game = game("a");
        for act in Detective::escape("a").log.into_iter().map(|(act, _)| act).take(skipped).chain(acts) {
            prop_assert!(!game.act(act).message.is_empty());
            let loaded = Game::load(&game.save()).unwrap();
            prop_assert_eq!(loaded.view(), View { close_up: None, ..game.view() });
            prop_assert_eq!((loaded.save(), loaded.notes()), (game.save(), game.notes()));
        }
    }

    #[test]
    fn a_save_with_any_byte_changed_is_refused_or_playable(place in 0..58usize, byte in 0..24u8, acts in prop::collection::vec(any_act(), 30)) {
        let mut bytes = FORMAT.read(&reaching(Stage::Safe, "a").save()).unwrap();
        bytes[place] = byte;
        if let Ok(mut game) = Game::load(&FORMAT.seal(bytes)) {
            acts.into_iter().for_each(|act| _ = game.act(act));
            prop_assert!(Game::load(&game.save()).is_ok());
        }
    }
}
