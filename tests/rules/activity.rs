//! A set number of hunts: what counts, the score, and the stored form.

use super::tab::{Browser, HUNT, Tab};
use super::*;
use find_your_dogs::course::{Activity, HuntResult, Hunts};
use find_your_dogs::session::view::{DialogView, Screen};
use find_your_dogs::session::{Command, Dialog, HostKind, Slot};
use find_your_dogs::{Count, Phase, SaveError};
use proptest::{collection::vec, option, prelude::*, sample::select};
use serde_json::Value;

const TWO: &str = "seed=a&start=1,5,6&hunts=2&autostart";

impl Tab {
    fn first_result(&self) -> HuntResult {
        let Activity::Hunts(hunts) = self.activity() else { panic!("no hunts") };
        hunts.results[0]
    }

    fn note(&self) -> String {
        self.view.activity.as_ref().unwrap().note.as_ref().unwrap().to_string()
    }

    pub fn offers_afresh(&self) -> bool {
        self.view.activity.as_ref().unwrap().offers_afresh
    }
}

#[test]
fn hunts_are_counted_once_and_later_ones_are_practice() {
    let mut tab = Tab::new(TWO);
    assert_eq!((tab.activity().score(), tab.activity().to_go()), (None, 2));
    tab.play_well().send(Command::Assist).play_again();
    assert_eq!((tab.activity().scores(), tab.activity().score()), (vec![Some(100)], Some(50)));
    assert_eq!((tab.view.may_retry, tab.note()), (false, "1 hunt to go.".into()));

    tab.quit().play_again().play_well();
    assert_eq!((tab.activity().scores(), tab.activity().score()), (vec![Some(100), Some(0)], Some(50)));
    assert!(tab.send(Command::Show(Dialog::Share)).view.dialog.is_none());
    assert!(tab.view.may_retry && tab.note().contains("Your score is 50 out of 100."));
}

#[test]
fn skipping_a_hunt_counts_as_quitting_it() {
    let mut tab = Tab::new("seed=a&hunts=4");
    tab.send(Command::Reset).move_once().play_again().quit().send(Command::Reset);
    assert_eq!(tab.rows(), ["quit 0 0", "quit 1 0", "quit 0 0"]);
    let refusal = tab.move_once().try_to(Command::Rewind(0)).unwrap_err();
    assert!(refusal.to_string().contains("until all the set hunts are done"));
    assert_eq!(tab.activity().score(), Some(0));
}

#[test]
fn a_reset_deals_the_same_next_hunt_as_everyone_else_gets() {
    for seed in 0..20 {
        let after =
            |command| Tab::new(&format!("seed={seed}&hunts=2&calls-to-win=1")).quit().send(command).save();
        assert_eq!(after(Command::Reset), after(Command::PlayAgain));
    }
}

#[test]
fn resuming_an_ending_does_not_count_it_again() {
    let stored = Tab::new(TWO).play_well().stored();
    let mut later = Tab::resuming(TWO, &[&stored]);
    assert_eq!(later.send(Command::Assist).stored(), stored);
    assert_eq!(later.reload().play_again().again().activity().scores(), [Some(100)]);
}

#[test]
fn a_lucky_guess_scores_less_than_an_unlucky_hunt_played_well() {
    let mut lucky = Tab::new("start=1,2,6&calls-to-win=1&calls-to-lose=1&hunts=1");
    let result = lucky.play("call 2").first_result();
    assert!(result.phase == Phase::Won && result.score.unwrap() < 20);
    let mut unlucky = Tab::new("start=1,8,6&calls-to-win=1&move-limit=1&hunts=1");
    let result = unlucky.play("call 2").first_result();
    assert_eq!((result.phase, result.score), (Phase::OutOfTime, Some(100)));
}

#[test]
fn a_deal_that_cannot_be_won_or_solved_is_not_scored() {
    let mut hopeless = Tab::new("start=1,5,6&calls-to-win=1&move-limit=1&hunts=1");
    assert_eq!((hopeless.play("fly 4").activity().scores(), hopeless.activity().score()), (vec![None], None));
    let mut too_large = Tab::new(&format!("{TOO_LARGE}&hunts=1"));
    assert_eq!((too_large.quit().activity().scores(), too_large.activity().to_go()), (vec![None], 0));
}

#[test]
fn a_deal_that_cannot_be_won_is_not_scored_however_it_is_left() {
    let query = "seed=a&start=1,5,6&calls-to-win=2&move-limit=2&hunts=1";
    assert_eq!(Tab::new(query).quit().activity().scores(), [None]);
    assert_eq!(Tab::new(query).move_once().quit().activity().scores(), [None]);
}

#[test]
fn the_score_promised_for_quitting_is_the_one_given() {
    let mut promised = Vec::new();
    for (limit, seed, moves) in (3..=6).flat_map(|limit| (0..6).map(move |seed| (limit, seed, seed % 3))) {
        let mut tab = Tab::new(&format!("seed={seed}&calls-to-win=2&move-limit={limit}&hunts=1"));
        (0..moves).for_each(|_| _ = tab.move_once());
        if tab.game().turn().reveal.is_none() {
            let DialogView::Quit { costs } = tab.dialog(Dialog::Quit) else { panic!("no question") };
            promised.push(costs[0].to_string());
            let given = tab.quit().first_result().score;
            let told =
                given.map_or("It is left out of your score.".into(), |score| format!("It scores {score}."));
            assert_eq!(promised.last(), Some(&told));
        }
    }
    promised.dedup();
    assert!(promised.len() > 1);
}

#[test]
fn only_an_activity_outside_a_gradebook_starts_afresh() {
    for (host, hunts_played, to_go) in
        [(HostKind::Plain, 2, 2), (HostKind::Plain, 1, 2), (HostKind::Gradebook, 2, 0)]
    {
        let mut tab = Browser::default().open_as(host, TWO);
        (0..hunts_played).for_each(|_| _ = tab.quit().play_again());
        assert_eq!(tab.results().may_start_afresh, to_go > 0);
        assert_eq!(tab.send(Command::StartAfresh).results().to_go, to_go);
        assert_eq!(tab.game().settings().start.is_some(), to_go > 0);
    }
}

#[test]
fn the_next_student_at_a_shared_computer_is_told_whose_work_it_is_and_can_start_afresh() {
    for play in [Tab::move_once, Tab::play_well] {
        let mut first = Tab::new(TWO);
        assert!(!play(&mut first).send(Command::Name("Ann".into(), String::new())).offers_afresh());
        let mut next = first.again();
        assert!(next.offers_afresh() && next.caption().contains("Ann"));
        assert!(!next.send(Command::StartAfresh).offers_afresh());
        assert_eq!(
            (next.game().turn().status.moves, next.results().to_go, next.results().student),
            (0, 2, "".into())
        );
    }
}

#[test]
fn an_earlier_hunt_is_reviewed_while_the_current_one_waits() {
    let mut tab = Tab::new(TWO);
    let current = tab.play_well().play_again().move_once().save();
    assert!(matches!(tab.send(Command::ShowItem(0)).view.screen, Screen::Review(_)) && !tab.view.may_retry);
    assert!(matches!(tab.send(Command::LeaveReview).view.dialog, Some(DialogView::Results(_))));
    assert_eq!((tab.screen(), tab.save()), ("hunt", current));
}

#[test]
fn a_student_is_told_when_the_settings_can_give_no_score() {
    assert!(Tab::new(&format!("{TOO_LARGE}&hunts=1")).note().contains("these settings are too large"));
    assert!(Tab::new("hunts=1&move-limit=2&autostart").notice().contains("no hunt can be won"));
}

#[test]
fn a_record_from_other_rules_or_another_seed_is_outdated() {
    let stored = Tab::new(TWO).quit().play_again().stored();
    for (change, is_as_set) in [
        ("villain=Ned", true),
        ("hunts=5", true),
        ("preset=careful", false),
        ("coach=after", false),
        ("seed=b", false),
    ] {
        let setup = setup(&format!("{TWO}&{change}"));
        let (activity, current) = Activity::load(&setup, &stored, &mut Solvers::new()).unwrap();
        assert_eq!(activity.is_as_set(current.as_ref(), &setup), is_as_set, "{change}");
    }
}

#[test]
fn an_assignments_title_is_part_of_its_identity() {
    assert!(setup("hunts=2&assignment=Week 1").identity() != setup("hunts=2&assignment=Week 2").identity());
    assert_eq!(setup("hunts=2&assignment=").identity(), setup("hunts=2").identity());
    assert!(setup(&format!("assignment={}", "x".repeat(81))).faults[0].cause.to_string().contains("1 to 80"));
    let browser = Browser::default();
    let week = |title: &str| browser.open(&format!("{HUNT}&hunts=1&assignment={title}"));
    week("Week 1").play_well();
    assert_eq!([week("Week 2").results().score, week(" Week 1 ").results().score], [None, Some(100)]);
}

/// Students hold records like these. Add samples for a new format, and never change the old ones.
#[test]
fn stored_samples_open_whole() {
    for line in include_str!("../samples/activities-v1.jsonl").lines() {
        let sample: Value = serde_json::from_str(line).unwrap();
        let stored = sample["stored"].as_str().unwrap();
        let migrated = Tab::resuming(TWO, &[stored]).stored();
        assert!(migrated.starts_with("fyda2:") && migrated.ends_with(&stored["fyda1".len()..]), "{migrated}");
        let mut tab = Tab::resuming(TWO, &[&migrated]);
        assert_eq!((tab.notice(), tab.stored()), (String::new(), migrated));
        for (index, row) in tab.rows().iter().enumerate() {
            assert_eq!(sample["rows"][index], format!("{} {row}", index + 1));
        }
        assert_eq!(tab.game().turn().status.moves, sample["moves"]);
        let score = tab.activity().score().map_or("–".into(), |score| score.to_string());
        assert_eq!(sample["rows"][2].as_str().unwrap().rsplit(' ').next(), Some(&*score));
    }
}

#[test]
fn a_record_that_cannot_be_read_is_refused_whole_explained_and_kept() {
    let stored = Tab::new(TWO).play_well().stored();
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
        assert_eq!(Activity::load(&setup(TWO), &bad, &mut Solvers::new()).err(), Some(cause), "{bad}");
        let mut tab = Tab::resuming(TWO, &[&bad]);
        assert!(tab.notice().contains(&cause.to_string()) && tab.results().to_go == 2);
        assert_eq!(tab.move_once().lines(Slot::Games)[0], bad);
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
        let none_done = Hunts::new(Count::new(50).unwrap(), false);
        let mut hunts = none_done.clone();
        let mut score = None;
        for &result in &results {
            hunts.results.push(result);
            let next = Activity::Hunts(hunts.clone()).score();
            prop_assert!(next >= score && next <= Some(100));
            score = next;
        }
        let (resumed, _) = none_done.resumed(&hunts.record(&game("1,5,6"))).unwrap();
        prop_assert_eq!(resumed.results, results);
    }
}
