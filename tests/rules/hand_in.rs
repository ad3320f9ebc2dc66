//! The moves that an activity keeps, and the code that hands them in.

use super::visit::{Visit, setup};
use super::*;
use find_your_dogs::course::{HandIn, MarkedItem, Outcome, Work};
use find_your_dogs::session::Session;
use find_your_dogs::{Phase, SaveError};
use proptest::{collection::vec, prelude::*};

const THREE: &str = "assignment=Week 3: deduction&preset=careful&coach=after&hunts=3";

fn items(query: &str, record: &str) -> Vec<MarkedItem> {
    Work::of(&setup(query), record).unwrap().mark(&mut Solvers::default()).unwrap()
}

fn reviewed(item: &MarkedItem) -> Game {
    Game::load(&setup(item.review.as_ref().unwrap()).save.unwrap()).unwrap()
}

#[test]
fn three_usual_hunts_take_under_200_characters() {
    for seed in 100_000..100_020 {
        let mut visit = Visit::new(&format!("{THREE}&seed={seed}"));
        (0..3).for_each(|_| _ = visit.play_well().act(Game::play_again));
        let code = visit.hand_in("María-José Fernández de Córdoba", THREE);
        assert!(code.len() < 200, "{code}");
    }
}

#[test]
fn unfinished_work_is_handed_in_and_the_rest_counts_as_nothing() {
    let mut visit = Visit::new(&format!("{THREE}&seed=a"));
    let code = visit.play_well().act(Game::play_again).move_once().hand_in("Ann", THREE);
    let HandIn { name, assignment, work } = HandIn::read(&code).unwrap();
    let items = work.mark(&mut Solvers::default()).unwrap();
    assert_eq!((&*name, &*assignment, work.score(&items)), ("Ann", "Week 3: deduction", Some(33)));
    let outcomes: Vec<_> = items.iter().map(|item| item.outcome).collect();
    assert_eq!(outcomes, [Outcome::Hunt(Phase::Won), Outcome::Hunt(Phase::Playing)]);
}

#[test]
fn a_name_is_one_tidy_line() {
    let work = Work::of(&setup(THREE), &Visit::new(THREE).stored()).unwrap();
    let named = |name: &str| HandIn::new(name, &setup(THREE), work.clone()).map(|hand_in| hand_in.name);
    assert_eq!(named("  李 \u{3000}明\r\n").unwrap(), "李 明");
    for bad in ["", " \t", "\u{3164}", "a\0b", &"x".repeat(61)] {
        assert!(named(bad).unwrap_err().to_string().contains("up to 60 characters"));
    }
}

#[test]
fn a_score_from_a_record_without_moves_is_kept_but_never_handed_in() {
    let mut visit = Visit::resuming("hunts=2", &format!("fyda1:won.9.100:{}", game("1,5,6").save()));
    assert_eq!(visit.play_well().scores(), [Some(100), Some(100)]);
    let marked: Vec<_> = items("hunts=2", &visit.stored()).iter().map(|it| (it.outcome, it.score)).collect();
    assert_eq!(marked, [(Outcome::NotKept, Some(0)), (Outcome::Hunt(Phase::Won), Some(100))]);
}

#[test]
fn a_gradebook_keeps_every_score_and_as_many_moves_as_fit() {
    let long = |letters| "🐕".repeat(letters);
    let query = format!("hunts=50&calls-to-win=1&seed={0}&dogs={1},{1}&villain={1}", long(64), long(24));
    for is_graded in [true, false] {
        let mut visit = Visit::with(Session::open(setup(&query), is_graded).unwrap());
        for hunt in 0..50 {
            visit.act(|game| wander(game, if hunt % 2 == 0 { 500 } else { 6 }));
            assert!(!is_graded || visit.stored().len() <= 4096);
            visit.act(Game::play_again);
        }
        let kept: Vec<_> = items(&query, &visit.stored()).iter().map(|item| item.review.is_some()).collect();
        assert_eq!((visit.scores().len(), kept.contains(&false)), (50, is_graded));
        assert!(kept.iter().skip(1).step_by(2).all(|&is_kept| is_kept), "the short hunts stay");
    }
}

/// Flies about without meeting anyone.
fn wander(game: &mut Game, moves: usize) {
    let [_, dogs, jarnaby] = places(game);
    for _ in 0..moves {
        let is_safe = |played: &Move| {
            played.action == find_your_dogs::Action::Fly && ![dogs, jarnaby].contains(&played.state)
        };
        game.legal_moves().into_iter().find(is_safe).map(|played| game.play(played));
    }
}

/// Students and teachers hold these. Add samples for a new format, and never change the old ones.
#[test]
fn stored_samples_open_whole() {
    for line in include_str!("../samples/hand-ins-v1.jsonl").lines() {
        let sample: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = |key: &str| sample[key].as_str().unwrap();
        let work = Work::of(&setup(text("settings")), text("record")).unwrap();
        let hand_in = HandIn::read(text("code")).unwrap();
        assert_eq!(HandIn::new(text("name"), &setup(text("settings")), work).unwrap(), hand_in);
        let items = hand_in.work.mark(&mut Solvers::default()).unwrap();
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
        let (mut visit, mut saves) = (Visit::new(&query), Vec::new());
        for (moves, is_helped, skips) in hunts {
            visit.act(|game| is_helped.then(|| game.odds()));
            for choice in moves {
                visit.act(|game| game.legal_moves().get(choice).map(|&played| game.play(played)));
            }
            saves.push(visit.act(Game::quit).session.game().save());
            visit.act(if skips { Game::reset } else { Game::play_again });
        }
        let work = HandIn::read(&visit.hand_in("Ann", &query)).unwrap().work;
        let items = work.mark(&mut Solvers::default()).unwrap();
        prop_assert_eq!(items.iter().map(|item| reviewed(item).save()).collect::<Vec<_>>(), saves);
        prop_assert_eq!(items.iter().map(|item| item.score).collect::<Vec<_>>(), visit.scores());
        prop_assert_eq!(work.score(&items), visit.activity().score);
    }

    #[test]
    fn a_changed_letter_never_gives_other_work(place in 6..50usize, letter in "[a-z2-7]") {
        let code = Visit::new("seed=a&hunts=2").move_once().hand_in("Ann Lee", THREE);
        let changed = format!("{}{letter}{}", &code[..place], &code[place + 1..]);
        prop_assert!(changed == code || HandIn::read(&changed) == Err(SaveError::Damaged));
    }
}
