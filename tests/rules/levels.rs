//! The flight school.

use super::*;
use find_your_dogs::course::LEVELS;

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
        let sheet = asked(&format!("level={}", level.number), "").unwrap();
        // One flight from where there is no music can't meet him.
        assert!(sheet.log.iter().all(|turn| !senses(turn).music), "level {}", level.number);
        assert!(sheet.plan.is_none_or(|plan| plan.moves <= 2), "level {}", level.number);
    }
}

#[test]
fn a_level_takes_the_authors_names_and_none_of_their_rules() {
    let sheet = asked("level=15&villain=Max&preset=careful&routes=1-2,2-3,3-4,4-5,5-6,6-7,7-8", "").unwrap();
    assert!(sheet.log[1].message.starts_with("Max dazes you"));
    assert_eq!(sheet.log[0].rules, asked("level=15", "").unwrap().log[0].rules);
}
