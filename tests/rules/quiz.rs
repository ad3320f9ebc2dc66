//! An activity of puzzles, or a chapter of the flight school.

use super::visit::setup;
use super::*;
use find_your_dogs::course::{HandIn, MistakeKind, Outcome, Quiz, Work};
use find_your_dogs::{Action, Mistake};

fn quiz(query: &str) -> Quiz {
    let setup = setup(query);
    Quiz::new(setup.question_set.unwrap(), &setup).unwrap()
}

fn outcomes(quiz: &Quiz) -> Vec<Outcome> {
    Work::from(quiz.clone()).mark(&mut Solvers::default()).unwrap().iter().map(|item| item.outcome).collect()
}

/// A sure win's moves, as the page writes them.
fn proof(question: &str) -> String {
    let mut answer = Vec::new();
    loop {
        let sheet = asked(question, &answer.join(",")).unwrap();
        let Some(next) = sheet.plan.unwrap().next.filter(|_| sheet.marking.is_none()) else {
            return answer.join(",");
        };
        answer.push(format!("{}{}", if next.action == Action::Fly { 'f' } else { 'c' }, next.state.number()));
    }
}

#[test]
fn only_the_first_whole_answer_to_the_next_question_counts() {
    let (mut chapter, solvers) = (quiz("chapter=2"), &mut Solvers::default());
    assert_eq!(chapter.questions(), ["level=5", "level=6", "level=7", "level=8"]);
    for (index, answer) in [(0, ""), (1, "2"), (0, "2"), (0, "2,3,4,8"), (1, "4,6,8"), (9, "1")] {
        chapter.answer(index, answer, solvers);
    }
    assert_eq!(outcomes(&chapter), [Outcome::Wrong, Outcome::Right]);
    let work = Work::from(chapter);
    assert_eq!(work.score(&work.mark(solvers).unwrap()), Some(25));
}

#[test]
fn students_have_puzzles_of_their_own_unless_there_is_a_seed() {
    assert_ne!(quiz("puzzles=3").questions(), quiz("puzzles=3").questions());
    assert_eq!(quiz("puzzles=3&seed=a").questions(), quiz("puzzles=3&seed=A").questions());
}

#[test]
fn the_longest_quiz_fits_a_gradebook_and_is_handed_in_whole() {
    let (query, solvers) = (format!("puzzles=20&seed={}", "🐕".repeat(64)), &mut Solvers::default());
    let mut puzzles = quiz(&query);
    for (index, question) in puzzles.questions().iter().enumerate() {
        puzzles.answer(index, &proof(question), solvers);
    }
    assert_eq!(Quiz::load(&puzzles.save()).unwrap(), puzzles);
    let code = HandIn::new("Ann", &setup(&query), puzzles.into()).unwrap().code();
    let work = HandIn::read(&code).unwrap().work;
    assert_eq!(work.score(&work.mark(solvers).unwrap()), Some(100));
}

#[test]
fn a_quiz_knows_when_it_was_begun_under_other_settings() {
    let begun = quiz("puzzles=2&seed=a");
    assert!(begun.is_as_set(&setup("puzzles=2&seed=a&villain=Ned")));
    for other in ["puzzles=3&seed=a", "puzzles=2&seed=b", "puzzles=2", "chapter=2"] {
        assert!(!begun.is_as_set(&setup(other)), "{other}");
    }
}

#[test]
fn each_wrong_answer_has_a_name() {
    let slip = |chapter: u8, answers: &[&str]| {
        let (mut quiz, solvers) = (quiz(&format!("chapter={chapter}")), &mut Solvers::default());
        answers.iter().enumerate().for_each(|(index, answer)| quiz.answer(index, answer, solvers));
        Work::from(quiz).mark(solvers).unwrap()[answers.len() - 1].mistakes[0].mistake
    };
    assert_eq!(slip(1, &["c2"]), MistakeKind::Named(Mistake::RuledOutCall));
    assert_eq!(slip(1, &["f2"]), MistakeKind::TooSlow);
    assert_eq!(slip(2, &["2"]), MistakeKind::MisreadClues);
    assert_eq!(slip(4, &["1", "f1", "f1", "c3"]), MistakeKind::Guess);
    assert_eq!(slip(4, &["1", "f1"]), MistakeKind::Named(Mistake::NeedlessRisk));
}
