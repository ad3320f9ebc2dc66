//! The flight school.

use super::tab::{Browser, Tab};
use super::*;
use find_your_dogs::course::{LEVELS, School, Stop};
use find_your_dogs::session::view::Screen;
use find_your_dogs::session::{Command, HostKind, SessionEvent, Slot};

/// For each level, an answer that passes, and the one that tempts a beginner.
const ANSWERS: [(&str, &str); 20] = [
    ("call QLD", "fly QLD"),
    ("fly SA, call VIC", "call SA"),
    ("fly NT, call QLD", "fly VIC, call NSW"),
    ("fly NSW, call VIC", "fly NT, call SA"),
    ("NT, SA, QLD, TAS", "NT, SA"),
    ("QLD, ACT, TAS", "WA, NT, NSW, VIC"),
    ("NT, SA, QLD", "NT, SA, QLD, TAS"),
    ("SA, ACT, VIC", "SA"),
    ("NT, TAS", "WA, NT, NSW, TAS"),
    ("call NT", "call NSW"),
    ("ACT, VIC", "SA, ACT, VIC"),
    ("fly QLD, call TAS", "fly SA, call VIC"),
    ("WA, NT", "WA, NT, NSW, VIC"),
    ("fly VIC, call TAS", "fly WA"),
    ("fly WA", "fly SA"),
    ("fly QLD, fly WA, call SA", "call NT"),
    ("fly SA", "call NT"),
    ("call TAS", "fly QLD"),
    ("fly SA", "call NT"),
    ("call NT", "fly SA"),
];

#[test]
fn each_level_is_passed_by_its_answer_and_failed_by_the_tempting_one() {
    assert_eq!(LEVELS.len(), ANSWERS.len());
    for (number, (right, tempting)) in (1..).zip(ANSWERS) {
        let level = format!("level={number}");
        let marks = ["", right, tempting].map(|answer| is_right(&level, answer));
        assert_eq!(marks, [None, Some(true), Some(false)], "{level}");
    }
}

#[test]
fn jarnaby_decides_nothing_before_his_chapter() {
    for level in LEVELS.iter().filter(|level| level.chapter < 4) {
        let question = asked(&format!("level={}", level.number), "").unwrap();
        // One flight from where there is no music can't meet him.
        assert!(
            question.steps.iter().all(|step| !step.status.senses.unwrap().music),
            "level {}",
            level.number
        );
        assert!(question.plan.is_none_or(|plan| plan.moves <= 2), "level {}", level.number);
    }
}

#[test]
fn a_level_takes_the_authors_names_and_none_of_their_rules() {
    let tab = Tab::new("level=15&villain=Max&preset=careful&routes=1-2,2-3,3-4,4-5,5-6,6-7,7-8");
    assert!(tab.session.log()[1].message.starts_with("Max dazes you"));
    assert_eq!(tab.view.rules, Tab::new("level=15").view.rules);
}

#[test]
fn each_level_has_its_sentences_in_the_catalogue() {
    let catalogue: serde_json::Value = serde_json::from_str(include_str!("../../text/en.json")).unwrap();
    for sentence in LEVELS.iter().flat_map(|level| level.sentences(&Default::default())) {
        assert!(catalogue["levels"][sentence.key()].is_string(), "{} is missing", sentence.key());
    }
}

#[test]
fn any_right_answer_passes_a_level_and_the_last_leads_to_a_hunt_that_must_be_won() {
    let browser = Browser::default();
    let next = || School::after(&browser.lines("", Slot::Levels)).next;
    let mut first = browser.open_as(HostKind::Levels, "level=1");
    assert_eq!((first.next().events.len(), first.play("fly QLD").lines(Slot::Levels).len()), (0, 0));
    assert_eq!(
        first.send(Command::Again).play("call QLD").next().events,
        [SessionEvent::GoTo(Stop::Level(2))]
    );
    assert_eq!(next(), Some(Stop::Level(2)));

    let mut last = browser.open_as(HostKind::Levels, &format!("level={}", LEVELS.len()));
    assert_eq!(last.play(ANSWERS[LEVELS.len() - 1].0).next().events, [SessionEvent::GoTo(Stop::Hunt)]);
    let mut hunt = browser.open_as(HostKind::LastHunt, super::tab::HUNT);
    assert!(!hunt.quit().events.contains(&SessionEvent::SchoolFinished) && next() == Some(Stop::Hunt));
    assert!(!hunt.play_again().play_well().events.contains(&SessionEvent::SchoolFinished));
    assert!(
        hunt.notice().contains(&format!("{} levels", LEVELS.len() - 2)) && next() == Some(Stop::Level(2))
    );

    browser.store("", Slot::Levels, &(1..=LEVELS.len()).collect::<Vec<_>>());
    assert!(hunt.play_again().play_well().events.contains(&SessionEvent::SchoolFinished) && next().is_none());
}

#[test]
fn a_second_next_skips_no_level() {
    let mut tab = Browser::default().open_as(HostKind::Levels, "level=14");
    assert_eq!(tab.play(ANSWERS[13].0).next().next().events, [SessionEvent::GoTo(Stop::Level(15))]);
}

#[test]
fn a_sure_win_that_has_gone_is_no_longer_asked_for() {
    let task = |moves| match &Tab::new("level=16").play(moves).view.screen {
        Screen::Question(question) => question.task.key(),
        other => panic!("{other:?}"),
    };
    assert_eq!([task("fly QLD"), task("fly TAS")], ["task.sure-win", "task.astray"]);
}
