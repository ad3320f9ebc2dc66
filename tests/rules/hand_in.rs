//! The moves that an activity keeps, and the code that hands them in.

use super::tab::{Browser, Tab, hand_in};
use super::*;
use find_your_dogs::course::{Activity, HandIn, MarkedItem, Outcome};
use find_your_dogs::session::{Command, Dialog, HostKind};
use find_your_dogs::{Phase, SaveError};
use proptest::{collection::vec, prelude::*};

const THREE: &str = "assignment=Week 3: deduction&preset=careful&coach=after&hunts=3&autostart";

fn items(query: &str, record: &str) -> Vec<MarkedItem> {
    let solvers = &mut Solvers::new();
    Activity::load(&setup(query), record, solvers).unwrap().0.mark(solvers).unwrap()
}

fn reviewed(item: &MarkedItem) -> Game {
    Game::load(&setup(item.review.as_ref().unwrap()).save.unwrap()).unwrap()
}

#[test]
fn three_usual_hunts_take_under_200_characters() {
    for seed in 100_000..100_020 {
        let mut tab = Tab::new(&format!("{THREE}&seed={seed}"));
        (0..3).for_each(|_| _ = tab.play_well().play_again());
        let code = tab.hand_in("María-José Fernández de Córdoba", THREE);
        assert!(code.len() < 200, "{code}");
    }
}

#[test]
fn unfinished_work_is_handed_in_and_the_rest_counts_as_nothing() {
    let mut tab = Tab::new(&format!("{THREE}&seed=a"));
    let code = tab.play_well().play_again().move_once().hand_in("Ann", THREE);
    let HandIn { name, assignment, activity, .. } = HandIn::read(&code).unwrap();
    let items = activity.mark(&mut solvers().borrow_mut()).unwrap();
    assert_eq!((&*name, &*assignment, activity.score_of(&items)), ("Ann", "Week 3: deduction", Some(33)));
    let outcomes: Vec<_> = items.iter().map(|item| item.outcome).collect();
    assert_eq!(outcomes, [Outcome::Hunt(Phase::Won), Outcome::Hunt(Phase::Playing)]);
}

#[test]
fn a_name_is_one_tidy_line() {
    let record = Tab::new(THREE).stored();
    let named = |name: &str| hand_in(name, THREE, &record).map(|hand_in| hand_in.name);
    assert_eq!(named("  李 \u{3000}明\r\n").unwrap(), "李 明");
    for bad in ["", " \t", "\u{3164}", "a\0b", &"x".repeat(61)] {
        assert!(named(bad).unwrap_err().to_string().contains("up to 60 characters"));
    }
}

#[test]
fn a_score_from_a_record_without_moves_is_kept_but_never_handed_in() {
    let mut tab = Tab::resuming("hunts=2", &[&format!("fyda1:won.9.100:{}", game("1,5,6").save())]);
    assert_eq!(tab.play_well().activity().scores(), [Some(100), Some(100)]);
    let marked: Vec<_> = items("hunts=2", &tab.stored()).iter().map(|it| (it.outcome, it.score)).collect();
    assert_eq!(marked, [(Outcome::NotKept, Some(0)), (Outcome::Hunt(Phase::Won), Some(100))]);
}

#[test]
fn a_gradebook_keeps_every_score_and_as_many_moves_as_fit() {
    let long = |letters| "🐕".repeat(letters);
    let query = format!("hunts=50&calls-to-win=1&seed={0}&dogs={1},{1}&villain={1}", long(64), long(24));
    for (host, is_graded) in [(HostKind::Gradebook, true), (HostKind::Plain, false)] {
        let mut tab = Browser::default().open_as(host, &query);
        for hunt in 0..50 {
            wander(&mut tab, if hunt % 2 == 0 { 500 } else { 6 });
            assert!(!is_graded || tab.stored().len() <= 4096);
            tab.play_again();
        }
        let kept: Vec<_> = items(&query, &tab.stored()).iter().map(|item| item.review.is_some()).collect();
        assert_eq!((tab.activity().scores().len(), kept.contains(&false)), (50, is_graded));
        assert!(kept.iter().skip(1).step_by(2).all(|&is_kept| is_kept), "the short hunts stay");
    }
}

/// Flies about without meeting anyone.
fn wander(tab: &mut Tab, moves: usize) {
    let [_, dogs, jarnaby] = places(tab.game());
    for _ in 0..moves {
        let is_safe = |played: &Move| {
            played.action == find_your_dogs::Action::Fly && ![dogs, jarnaby].contains(&played.state)
        };
        if let Some(played) = tab.game().legal_moves().into_iter().find(is_safe) {
            tab.make(played);
        }
    }
}

/// Students and teachers hold these. Add samples for a new format, and never change the old ones.
#[test]
fn stored_samples_open_whole() {
    for line in include_str!("../samples/hand-ins-v1.jsonl").lines() {
        let sample: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = |key: &str| sample[key].as_str().unwrap();
        let written = hand_in(text("name"), text("settings"), text("record")).unwrap();
        let hand_in = HandIn::read(text("code")).unwrap();
        assert_eq!(written, hand_in);
        let items = hand_in.activity.mark(&mut solvers().borrow_mut()).unwrap();
        assert_eq!(
            serde_json::json!(items.iter().map(|item| item.outcome).collect::<Vec<_>>()),
            sample["outcomes"]
        );
    }
}

proptest! {
    #![proptest_config(seeded::cases(24))]

    #[test]
    fn every_hunt_comes_back_move_for_move_with_the_score_it_was_given(
        seed in any::<u16>(),
        hunts in vec((vec(0..8usize, 0..20), any::<bool>(), any::<bool>()), 1..5),
    ) {
        let query = format!("seed={seed}&start=1,5,6&calls-to-win=1&villain=Ned&hunts={}", hunts.len());
        let mut tab = Tab::new(&query);
        let mut saves = Vec::new();
        for (moves, is_helped, skips) in hunts {
            if is_helped {
                tab.send(Command::Assist);
            }
            for choice in moves {
                if let Some(&played) = tab.game().legal_moves().get(choice) {
                    tab.make(played);
                }
            }
            // It may be over already.
            _ = tab.try_to(Command::Quit);
            saves.push(tab.save());
            tab.send(if skips { Command::Reset } else { Command::PlayAgain });
        }
        let activity = HandIn::read(&tab.hand_in("Ann", &query)).unwrap().activity;
        let items = activity.mark(&mut solvers().borrow_mut()).unwrap();
        prop_assert_eq!(items.iter().map(|item| reviewed(item).save()).collect::<Vec<_>>(), saves);
        prop_assert_eq!(items.iter().map(|item| item.score).collect::<Vec<_>>(), tab.activity().scores());
        prop_assert_eq!(activity.score_of(&items), tab.activity().score());
    }

    #[test]
    fn a_changed_letter_never_gives_other_work(place in 6..50usize, letter in "[a-z2-7]") {
        let code = Tab::new("seed=a&hunts=2").move_once().hand_in("Ann Lee", THREE);
        let changed = format!("{}{letter}{}", &code[..place], &code[place + 1..]);
        prop_assert!(changed == code || HandIn::read(&changed) == Err(SaveError::Damaged));
    }
}

#[test]
fn the_name_and_id_last_from_week_to_week_and_the_mark_for_one_attempt() {
    let mut tab = Tab::new(THREE);
    let read = |code: String| HandIn::read(&code).unwrap();
    let first = read(tab.hand_in_as("Ann", " 007 "));
    assert_eq!(
        (&*first.id, read(tab.reload().move_once().hand_in_as("Ann", "")).attempt),
        ("007", first.attempt.clone())
    );
    tab.hand_in_as("Ann", "007");

    let mut next = tab.browser.open("assignment=Week 4&hunts=1");
    assert!(next.offers_afresh());
    assert_eq!((&*next.results().student, &*next.results().student_id), ("Ann", "007"));
    next.send(Command::Show(Dialog::StartAfresh)).send(Command::StartAfresh);
    assert_eq!(tab.browser.open("assignment=Week 5&hunts=1").results().student, "");
    assert_eq!(tab.results().student, "Ann");
    tab.send(Command::Show(Dialog::StartAfresh)).send(Command::StartAfresh);
    assert_ne!(read(tab.hand_in_as("Ann", "")).attempt, first.attempt);
}
