//! The animals, their names and their saves.

#[path = "../../../common/testing/seeded.rs"]
mod seeded;

use ark::{Action, Action::*, Ark, Refusal};
use common::save::{Format, SaveError};
use proptest::prelude::*;
use std::collections::HashSet;

const ACTIONS: [Action; 5] = [Sound, Hunt, Talk, Come, Eat];
const TIGER: usize = 0;
const CAT: usize = 4;

fn ark(seed: &str) -> Ark {
    Ark::new(seed.parse().unwrap())
}

fn roll_call(ark: &Ark) -> Vec<(String, Option<String>, u32)> {
    ark.passengers().iter().map(|one| (one.species().into(), one.name.clone(), one.weight)).collect()
}

#[test]
fn three_are_wild_and_four_need_a_name() {
    let mut ark = ark("a");
    for species in ["tiger", " Wolf", "BEAR"] {
        let place = ark.find(species).unwrap();
        assert_eq!(ark.passengers()[place].actions(), [Sound, Hunt]);
        assert!(matches!(ark.name(place, "Fang"), Err(Refusal::IsWild(_))));
        assert!(ark.act(place, Eat).unwrap_err().to_string().ends_with("can only make its sound and hunt."));
    }
    for species in ["bird", "cat", "dog", "horse"] {
        let place = ark.find(species).unwrap();
        assert_eq!(ark.act(place, Sound), Err(Refusal::NeedsName(species)));
        ark.name(place, "Pip").unwrap();
        assert_eq!(ark.passengers()[place].actions(), [Sound, Talk, Come, Eat]);
        assert_eq!(ark.act(place, Hunt), Err(Refusal::IsTame(species)));
    }
    assert!(ark.find("unicorn").unwrap_err().to_string().contains("one of tiger, wolf"));
}

#[test]
fn each_has_its_own_words_for_every_action() {
    let mut ark = ark("a");
    let mut words = HashSet::new();
    for place in 0..7 {
        _ = ark.name(place, "The pet");
        for action in ark.passengers()[place].actions().repeat(20) {
            words.insert(ark.act(place, action).unwrap().message.splitn(3, ' ').nth(2).unwrap().to_owned());
        }
    }
    assert_eq!(words.len(), 3 * 3 + 4 * 4);
}

#[test]
fn three_hunts_in_five_succeed_and_each_adds_a_kilogram() {
    let hunts = |seed| {
        let mut ark = ark(seed);
        let gains: Vec<u32> = (0..10_000).map(|_| ark.act(TIGER, Hunt).unwrap().gained).collect();
        assert_eq!(ark.passengers()[TIGER].weight, 220 + gains.iter().sum::<u32>());
        gains
    };
    // Three standard errors.
    assert!(hunts("a").iter().sum::<u32>().abs_diff(6000) < 150);
    assert!(hunts("a") == hunts(" A ") && hunts("a") != hunts("b"));
}

#[test]
fn a_name_may_be_in_any_script() {
    let mut ark = ark("a");
    for name in ["Zoë", "Мурка", "たま", "مشمش", "बिल्ली", "🐈‍⬛", "O'Malley Jr.", "007", &"猫".repeat(30)]
    {
        ark.name(CAT, &format!("\u{feff} {name}\u{a0}\r\n")).unwrap();
        assert_eq!(Ark::load(&ark.save()).unwrap().passengers()[CAT].name.as_deref(), Some(name));
    }
}

#[test]
fn a_bad_name_is_explained_and_the_old_one_stays() {
    let mut ark = ark("a");
    ark.name(CAT, "Mog").unwrap();
    let long = "a".repeat(31);
    for (name, why) in [("", "empty"), (" \u{200b}", "empty"), (&long, "limit is 30"), ("a\0b", "control")] {
        assert!(ark.name(CAT, name).unwrap_err().to_string().contains(why), "{name:?}");
    }
    assert_eq!(ark.passengers()[CAT].greeting(), "Mog is glad to see you.");
}

#[test]
fn a_name_is_counted_and_seen_as_people_do() {
    let mut ark = ark("a");
    let family = "👨‍👩‍👧‍👦";
    for blank in ["\u{3164}", "\u{2800}\u{2800}", "\u{fe0f} \u{ad}"] {
        assert!(ark.name(CAT, blank).unwrap_err().to_string().contains("empty"), "{blank:?}");
    }
    assert!(ark.name(CAT, &family.repeat(31)).is_err());
    assert!(ark.name(CAT, &format!("a{}", "\u{301}".repeat(2000))).unwrap_err().to_string().contains("save"));
    ark.name(CAT, &family.repeat(30)).unwrap();
    assert_eq!(Ark::load(&ark.save()).unwrap().passengers()[CAT].name, Some(family.repeat(30)));
}

#[test]
fn a_released_save_keeps_an_invisible_name() {
    let text = "a|0|220||45||300||1||4|\u{3164}|12||450||".replace('|', "\0");
    let code = Format { title: "", prefix: "ark", readers: &[|_| Some(())] }.seal(text.into());
    assert_eq!(Ark::load(&code).unwrap().passengers()[CAT].name.as_deref(), Some("\u{3164}"));
}

#[test]
fn stored_saves_still_open() {
    let (code, animals, next_gains): (String, Vec<_>, Vec<u32>) =
        serde_json::from_str(include_str!("samples/save-v1.json")).unwrap();
    let mut ark = Ark::load(&code).unwrap();
    assert_eq!(roll_call(&ark), animals);
    assert_eq!((0..20).map(|_| ark.act(TIGER, Hunt).unwrap().gained).collect::<Vec<_>>(), next_gains);
}

#[test]
fn a_save_that_breaks_the_rules_is_refused() {
    let refusal = |tiger: &str| {
        let text = format!("a|0|{tiger}|45||300||1||4||12||450||").replace('|', "\0");
        Ark::load(&Format { title: "", prefix: "ark", readers: &[|_| Some(())] }.seal(text.into())).err()
    };
    assert_eq!(refusal("220|"), None);
    for tiger in ["219|", "220|Fang", "220", "220||220|", "4294967296|"] {
        assert_eq!(refusal(tiger), Some(SaveError::Impossible), "{tiger}");
    }
}

proptest! {
    #![proptest_config(seeded::cases(256))]

    #[test]
    fn only_what_is_offered_happens_and_a_save_keeps_it(steps in prop::collection::vec((0..7usize, 0..6usize), 0..40)) {
        let mut ark = ark("a");
        for (place, action) in steps {
            let Some(&action) = ACTIONS.get(action) else {
                _ = ark.name(place, "Pip");
                continue;
            };
            let before = ark.save();
            let mut expected = roll_call(&ark);
            let is_offered = ark.passengers()[place].actions().contains(&action);
            let outcome = ark.act(place, action);
            prop_assert_eq!(outcome.is_ok(), is_offered);
            prop_assert_eq!(&outcome, &Ark::load(&before).unwrap().act(place, action));
            prop_assert!(is_offered || ark.save() == before);
            expected[place].2 += outcome.map_or(0, |done| if action == Hunt { done.gained } else { (action == Eat).into() });
            prop_assert_eq!(roll_call(&ark), expected);
        }
    }
}

#[test]
fn the_diagram_shows_the_real_types_and_methods() {
    let sources = [
        include_str!("../src/animal.rs"),
        include_str!("../src/ark.rs"),
        include_str!("../src/passenger.rs"),
        include_str!("../src/species/tame.rs"),
        include_str!("../src/species/wild.rs"),
    ]
    .concat();
    let diagram = include_str!("../../../docs/ark.md")
        .split("classDiagram")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let declarations =
        diagram.lines().filter_map(|line| match line.split_whitespace().collect::<Vec<_>>()[..] {
            [interface, "<|..", species] => Some(format!("impl {interface} for {species} ")),
            [parent, "<|--", child] => Some(format!("trait {child}: {parent} ")),
            _ => line.trim().split_once('(').map(|(method, _)| format!("fn {method}(")),
        });
    let (real, false_): (Vec<_>, Vec<_>) =
        declarations.partition(|declaration| sources.contains(declaration));
    assert!(real.len() > 18 && false_.is_empty(), "{false_:?}");
}
