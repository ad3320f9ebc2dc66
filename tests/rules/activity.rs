//! A set number of hunts: what counts, the score, and the stored form.

use super::visit::{Visit, setup};
use super::*;
use find_your_dogs::coach::Solvers;
use find_your_dogs::course::{Activity, HuntResult};
use find_your_dogs::session::{Origin, Session};
use find_your_dogs::{Count, Phase, SaveError};
use proptest::{collection::vec, option, prelude::*, sample::select};
use serde_json::Value;

const TWO: &str = "seed=a&start=1,5,6&hunts=2";

#[test]
fn hunts_are_counted_once_and_later_ones_are_practice() {
    let mut visit = Visit::new(TWO);
    assert_eq!((visit.activity().score, visit.activity().to_go), (None, 2));
    visit.play_well().act(Game::odds).act(Game::play_again);
    assert_eq!((visit.scores(), visit.activity().score), (vec![Some(100)], Some(50)));
    assert!(visit.overview().is_scoring && visit.session.check_retry().is_err());

    visit.quit().act(Game::play_again).play_well();
    assert_eq!((visit.scores(), visit.activity().score), (vec![Some(100), Some(0)], Some(50)));
    assert!(!visit.overview().is_scoring && visit.session.check_retry().is_ok());
}

#[test]
fn skipping_a_hunt_counts_as_quitting_it() {
    let mut visit = Visit::new("seed=a&hunts=4");
    visit.act(Game::reset).move_once().act(Game::play_again).quit().act(Game::reset);
    let endings: Vec<_> =
        visit.activity().results.iter().map(|result| (result.phase, result.moves)).collect();
    assert_eq!(endings, [(Phase::Quit, 0), (Phase::Quit, 1), (Phase::Quit, 0)]);
    assert_eq!(visit.activity().score, Some(0));
}

#[test]
fn resuming_an_ending_does_not_count_it_again() {
    let stored = Visit::new(TWO).play_well().overview().record.text;
    let mut later = Visit::resuming(TWO, &stored);
    assert_eq!(later.act(Game::odds).overview().record.text, stored);
    assert_eq!(later.act(Game::play_again).scores(), [Some(100)]);
}

#[test]
fn a_lucky_guess_scores_less_than_an_unlucky_hunt_played_well() {
    let mut lucky = Visit::new("start=1,2,6&calls-to-win=1&calls-to-lose=1&hunts=1");
    let result = lucky.play("call 2").activity().results[0];
    assert!(result.phase == Phase::Won && result.score.unwrap() < 20);
    let mut unlucky = Visit::new("start=1,8,6&calls-to-win=1&move-limit=1&hunts=1");
    let result = unlucky.play("call 2").activity().results[0];
    assert_eq!((result.phase, result.score), (Phase::OutOfTime, Some(100)));
}

#[test]
fn a_deal_that_cannot_be_won_or_solved_is_not_scored() {
    let mut hopeless = Visit::new("start=1,5,6&calls-to-win=1&move-limit=1&hunts=1");
    assert_eq!((hopeless.play("fly 4").scores(), hopeless.activity().score), (vec![None], None));
    let mut too_large = Visit::new("calls-to-win=5&calls-to-lose=5&move-limit=40&hunts=1");
    assert_eq!((too_large.quit().scores(), too_large.activity().to_go), (vec![None], 0));
}

#[test]
fn a_deal_that_cannot_be_won_is_not_scored_however_it_is_left() {
    let query = "seed=a&start=1,5,6&calls-to-win=2&move-limit=2&hunts=1";
    assert_eq!(Visit::new(query).quit().scores(), [None]);
    assert_eq!(Visit::new(query).move_once().quit().scores(), [None]);
}

#[test]
fn the_score_promised_for_quitting_is_the_one_given() {
    let mut promised = Vec::new();
    for (limit, seed, moves) in (3..=6).flat_map(|limit| (0..6).map(move |seed| (limit, seed, seed % 3))) {
        let mut visit = Visit::new(&format!("seed={seed}&calls-to-win=2&move-limit={limit}&hunts=1"));
        (0..moves).for_each(|_| _ = visit.move_once());
        if visit.session.game().turn().reveal.is_none() {
            promised.push(visit.session.score_for_quitting(&mut Solvers::default()));
            assert_eq!(visit.quit().scores(), promised[promised.len() - 1..]);
        }
    }
    promised.dedup();
    assert!(promised.len() > 1);
}

#[test]
fn only_an_activity_outside_a_gradebook_starts_again() {
    for (is_graded, hunts_played, results_left) in [(false, 2, 0), (false, 1, 0), (true, 2, 2)] {
        let mut visit = Visit::with(Session::open(setup(TWO), is_graded).unwrap());
        (0..hunts_played).for_each(|_| _ = visit.quit().act(Game::play_again));
        assert_eq!(visit.activity().may_start_again, results_left == 0);
        visit.session.start_again().unwrap();
        assert_eq!(visit.activity().results.len(), results_left);
        assert_eq!(visit.session.game().settings().start.is_some(), results_left == 0);
    }
}

#[test]
fn a_gradebooks_record_from_other_rules_or_another_seed_is_outdated() {
    let stored = Visit::new(TWO).quit().act(Game::play_again).stored();
    for (change, origin) in [
        ("villain=Ned", Origin::Resumed),
        ("hunts=5", Origin::Resumed),
        ("preset=careful", Origin::Outdated),
        ("coach=after", Origin::Outdated),
        ("seed=b", Origin::Outdated),
    ] {
        let mut session = Session::open(setup(&format!("{TWO}&{change}")), true).unwrap();
        session.reopen(&stored);
        assert_eq!(session.overview().origin, origin, "{change}");
    }
}

#[test]
fn an_assignments_title_is_part_of_its_identity() {
    assert!(setup("hunts=2&assignment=Week 1").identity() != setup("hunts=2&assignment=Week 2").identity());
    assert_eq!(setup("hunts=2&assignment=").identity(), setup("hunts=2").identity());
    assert!(setup(&format!("assignment={}", "x".repeat(81))).faults[0].cause.contains("1 to 80"));
}

/// Students hold records like these. Add samples for a new format, and never change the old ones.
#[test]
fn stored_samples_open_whole() {
    for line in include_str!("../samples/activities-v1.jsonl").lines() {
        let sample: Value = serde_json::from_str(line).unwrap();
        let stored = sample["stored"].as_str().unwrap();
        let migrated = Visit::resuming(TWO, stored).stored();
        assert!(migrated.starts_with("fyda2:") && migrated.ends_with(&stored["fyda1".len()..]), "{migrated}");
        let visit = Visit::resuming(TWO, &migrated);
        assert_eq!((visit.overview().origin, visit.stored()), (Origin::Resumed, migrated));
        assert_eq!(visit.session.game().turn().status.moves, sample["moves"]);
        let score = visit.activity().score.map_or("–".into(), |score| score.to_string());
        assert_eq!(sample["rows"][2].as_str().unwrap().rsplit(' ').next(), Some(&*score));
    }
}

#[test]
fn a_record_that_cannot_be_read_is_refused_whole() {
    let stored = Visit::new(TWO).play_well().overview().record.text;
    let code = game("1,5,6").save();
    for (bad, cause) in [
        (stored.replace("fyda2", "fyda3"), SaveError::LaterVersion("Find Your Dogs")),
        (stored[..12].into(), SaveError::Damaged),
        (stored[..stored.len() - 2].into(), SaveError::Damaged),
        (stored.replace(".100", ".99"), SaveError::Damaged),
        (format!("fyda1:won.9.101:{code}"), SaveError::Damaged),
        (format!("fyda1:playing.9.100:{code}"), SaveError::Damaged),
        ("page:3".into(), SaveError::NotThisGame("Find Your Dogs")),
    ] {
        let mut activity = Activity::new(Count::new(2).unwrap());
        assert_eq!((activity.resume(&bad).err(), activity.results.len()), (Some(cause), 0), "{bad}");
    }
}

fn any_result() -> impl Strategy<Value = HuntResult> {
    (select(&Phase::ENDINGS), 0..=500u16, option::of(0..=100u8), any::<bool>())
        .prop_map(|((phase, _), moves, score, assisted)| HuntResult { phase, moves, score, assisted })
}

proptest! {
    #![proptest_config(seeded::cases(200))]

    #[test]
    fn results_survive_storage_and_the_score_never_falls(results in vec(any_result(), 0..=50)) {
        let (mut activity, mut score) = (Activity::new(Count::new(50).unwrap()), None);
        for &result in &results {
            activity.results.push(result);
            prop_assert!(activity.score() >= score && activity.score() <= Some(100));
            score = activity.score();
        }
        let mut resumed = Activity::new(activity.hunts);
        resumed.resume(&activity.save(&game("1,5,6"))).unwrap();
        prop_assert_eq!(resumed.results, results);
    }
}
