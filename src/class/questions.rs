//! How the class did on each question, where all had the same ones.

use super::HandInRow;
use crate::course::{Activity, Outcome, Question};
use crate::{Action, Move, State, States};
use catalogue::{Value, text};
use common::text::listed;
use rustc_hash::FxHashMap;
use serde::Serialize;
use std::cmp::Reverse;
use tsify::Tsify;

/// @internal
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct QuestionTally {
    /// From 1.
    pub number: usize,
    pub title: String,
    /// The settings that ask it, as in an address.
    pub question: String,
    /// How many students answered it, and how many of those were right.
    pub answered: usize,
    pub right: usize,
    pub commonest_wrong: Option<WrongAnswer>,
}

/// @internal
#[derive(Debug, Serialize, Tsify)]
pub struct WrongAnswer {
    pub answer: String,
    pub students: usize,
}

/// In order. A question that the teacher changed part-way has a tally for each version.
pub(super) fn tallies(students: &[&HandInRow]) -> Vec<QuestionTally> {
    let mut all = FxHashMap::<_, (String, usize, Vec<String>)>::default();
    for marked in students.iter().map(|student| student.marked) {
        let Activity::Questions(questions) = &marked.activity else { continue };
        let asked = questions.all(&Default::default()).into_iter().filter(|_| questions.are_shared());
        for (index, (question, item)) in asked.zip(&marked.items).enumerate() {
            let (_, right, wrong) =
                all.entry((index, question.query())).or_insert((title(&question), 0, Vec::new()));
            *right += usize::from(item.outcome == Outcome::Right);
            wrong.extend(item.answer.as_deref().filter(|_| item.outcome == Outcome::Wrong).map(in_words));
        }
    }
    let tally = |((index, question), (title, right, wrong)): ((usize, _), (_, _, Vec<_>))| QuestionTally {
        number: index + 1,
        title,
        question,
        answered: right + wrong.len(),
        right,
        commonest_wrong: commonest(&wrong),
    };
    let mut tallies: Vec<_> = all.into_iter().map(tally).collect();
    tallies.sort_by_cached_key(|tally| (tally.number, Reverse(tally.answered), tally.question.clone()));
    tallies
}

/// Only pages hold a level's own title.
fn title(question: &Question) -> String {
    question.level.map_or(question.title().to_string(), |level| text!("class.level", number = level.number))
}

fn commonest(answers: &[String]) -> Option<WrongAnswer> {
    let mut counts = FxHashMap::<&String, usize>::default();
    answers.iter().for_each(|answer| *counts.entry(answer).or_default() += 1);
    let (answer, students) = counts.into_iter().min_by_key(|&(answer, count)| (Reverse(count), answer))?;
    Some(WrongAnswer { answer: answer.clone(), students })
}

/// States are put in order, so that the order of picking makes no other answer.
fn in_words(answer: &str) -> String {
    let states: States = answer.split(',').filter_map(|state| state.parse::<State>().ok()).collect();
    if states.count() > 0 {
        return Value::AllOf(states.codes()).to_string();
    }
    let moves =
        answer.split(',').filter_map(|played| played.parse::<Move>().ok()).map(|Move { action, state }| {
            match action {
                Action::Fly => text!("move.fly", state = state.abbreviation()),
                Action::Call => text!("move.call", state = state.abbreviation()),
            }
        });
    listed(moves, ", ")
}
