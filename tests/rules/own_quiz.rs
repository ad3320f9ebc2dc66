//! A teacher's own quiz: its code, its key, its suggestions, and its way through a class.

use super::tab::{Browser, Tab};
use super::teacher::work_of;
use super::{asked, game, play, setup, solvers};
use find_your_dogs::course::{Activity, Idea, Question, QuizEntry, written};
use find_your_dogs::session::view::Screen;
use find_your_dogs::session::{Command, Dialog};
use find_your_dogs::setup::Quiz;
use find_your_dogs::{Action, Game, Routes};
use proptest::prelude::*;

const IDEAS: [Idea; 6] =
    [Idea::TwoBarks, Idea::Silence, Idea::Music, Idea::SafeFlight, Idea::FairGamble, Idea::SureWin];
const SAMPLE: &str = include_str!("../samples/quiz-v1.txt");
const RIGHT: [&str; 4] = ["28", "12", "f2", "f1,c8"];

fn entry(query: &str, line: &str) -> QuizEntry {
    QuizEntry { query: query.into(), line: line.into() }
}

/// One of each kind, from the flight school's positions.
fn entries() -> Vec<QuizEntry> {
    vec![
        entry("level=9", "Two barks <b>&</b> 两声"),
        entry("level=13", ""),
        entry("level=17", "=1+1"),
        entry("level=12", ""),
    ]
}

fn code(entries: &[QuizEntry]) -> String {
    QuizEntry::quiz(entries).unwrap().code()
}

fn suggested(idea: Idea, count: usize) -> Vec<Question> {
    (0..count).fold(Vec::new(), |mut taken, seed| {
        let found = idea.question(&seed.to_string().parse().unwrap(), &taken, &mut solvers().borrow_mut());
        taken.push(found.unwrap_or_else(|| panic!("{idea:?} has only {seed}")));
        taken
    })
}

fn line(tab: &Tab) -> Option<&str> {
    let Screen::Question(question) = &tab.view.screen else { panic!("{}", tab.notice()) };
    question.line.as_deref()
}

fn answered(query: &str, answers: &[&str]) -> Tab {
    let mut tab = Tab::new(query);
    answers.iter().for_each(|answer| _ = tab.answer(answer).send(Command::Next));
    tab
}

#[test]
fn the_sample_asks_its_questions_in_order_with_their_lines_and_scores_first_answers() {
    assert_eq!(code(&entries()), SAMPLE.trim());
    let mut tab = Tab::new(&format!("quiz={}).", SAMPLE.trim()));
    assert_eq!(line(&tab), Some("Two barks <b>&</b> 两声"));
    tab.answer("2").send(Command::Again).answer(RIGHT[0]).send(Command::Next);
    assert_eq!(line(tab.reload()), None);
    RIGHT[1..].iter().for_each(|answer| _ = tab.answer(answer).send(Command::Next));
    assert_eq!(tab.results().score, Some(75));
}

#[test]
fn mending_a_line_keeps_a_students_work_and_changing_a_question_does_not() {
    let browser = Browser::default();
    let mut changed = entries();
    browser.open(&format!("quiz={}", code(&changed))).answer(RIGHT[0]);
    changed[1].line = "  Listen \t well ".into();
    assert_eq!(line(&browser.open(&format!("quiz={}", code(&changed)))), Some("Listen well"));
    changed.swap(2, 3);
    assert_eq!(browser.open(&format!("quiz={}", code(&changed))).results().to_go, 4);
}

#[test]
fn a_code_that_is_cut_short_or_changed_anywhere_names_the_question() {
    let code = SAMPLE.trim();
    for (at, letter) in code.char_indices().skip("fydz1-4.".len()) {
        let question = format!("Question {} can't be asked. Its part", code[..at].matches('.').count());
        let changed = format!("{}{}{}", &code[..at], if letter == 'A' { 'Z' } else { 'A' }, &code[at + 1..]);
        assert!(changed.parse::<Quiz>().unwrap_err().to_string().starts_with(&question), "{changed}");
        assert!(letter == '.' || code[..at].parse::<Quiz>().unwrap_err().to_string().starts_with(&question));
    }
    for (text, cause) in [
        (code.replace("1-4.", "1-5."), "Question 5 can't be asked"),
        (code.replace("1-4.", "1-3."), "goes on after its last question"),
        (code.replace("1-4.", "1-21."), "1 to 20 questions"),
        (code.replace("z1-", "z2-"), "later version"),
        (game("1,5,6").save(), "not a quiz's code"),
        (code.repeat(400), "longer than any"),
    ] {
        let tab = Tab::new(&format!("quiz={text}"));
        assert!(tab.notice().contains(cause) && tab.view.activity.is_none(), "{}", tab.notice());
    }
}

#[test]
fn a_question_that_cannot_be_asked_is_named_with_its_cause() {
    let mut dazed = game("1,5,2");
    play(&mut dazed, "fly 2");
    let mut tab = Tab::new(&format!(
        "quiz={}",
        code(&[entry("level=9", ""), entry(&format!("save={}&ask=sure-win", dazed.save()), "")])
    ));
    assert!(tab.notice().starts_with("Question 2 can't be asked. A sure win starts clear-headed"));
    assert!(tab.send(Command::Play).move_once().again().notice().starts_with("Question 2"));
    dazed.quit().unwrap();
    for (bad, cause) in [
        (entry(&format!("save={}&ask=dogs", dazed.save()), ""), "That hunt is over"),
        (entry("level=1", ""), "shows the dogs"),
        (entry("level=9", &"x".repeat(141)), "up to 140 characters"),
        (entry("level=9", "\x1b[2J"), "plain text"),
    ] {
        let fault = QuizEntry::quiz(&[entry("level=9", ""), bad]).unwrap_err().to_string();
        assert!(fault.starts_with("Question 2") && fault.contains(cause), "{fault}");
    }
}

#[test]
fn each_idea_has_many_positions_and_is_what_decides_them() {
    for idea in IDEAS {
        for question in suggested(idea, 8) {
            let key = question.key(&mut solvers().borrow_mut()).unwrap();
            let odds = question.game.clone().odds().unwrap();
            let barks = question.game.notes().iter().filter(|note| note.barking).count();
            let of = |state| odds.iter().find(|odds| odds.state == state).unwrap();
            let flights =
                question.game.legal_moves().into_iter().filter(|played| played.action == Action::Fly);
            let holds = match idea {
                Idea::TwoBarks => barks == 2 && key.states.len() < 4,
                Idea::Silence => barks == 1 && key.states.len() < 4,
                Idea::Music => {
                    key.states.iter().all(|&state| of(state).jarnaby > 0.0) && key.states.len() < 4
                }
                Idea::SafeFlight => {
                    flights.clone().any(|it| of(it.state).jarnaby > 0.0)
                        && flights.filter(|it| of(it.state).jarnaby == 0.0).eq(key.moves)
                }
                Idea::FairGamble => {
                    key.moves.iter().all(|it| it.action == Action::Call && of(it.state).dogs == 0.5)
                }
                Idea::SureWin => key.proof.len() == 3,
            };
            assert!(holds && question.rules().routes == Routes::default(), "{idea:?}: {}", question.query());
        }
    }
}

#[test]
fn ten_questions_make_a_short_code_and_twenty_fit_a_gradebook_unless_their_hunts_are_endless() {
    let all: Vec<_> =
        IDEAS.iter().flat_map(|&idea| suggested(idea, 4)).map(|it| entry(&it.query(), "")).collect();
    assert!(code(&all[14..]).len() < 300);
    let fits =
        |entries: &[QuizEntry]| match Activity::new(&setup(&format!("quiz={}", code(entries)))).unwrap() {
            Some(Activity::Questions(questions)) => questions.fits_gradebook(),
            _ => panic!("no quiz"),
        };
    let mut long = game("1,5,6");
    (0..200).for_each(|_| _ = play(&mut long, "fly 2, fly 1"));
    let long = vec![entry(&format!("save={}&ask=dogs", long.save()), ""); 20];
    assert!(fits(&all[4..]) && !fits(&long));
    assert_eq!(answered(&format!("quiz={}", code(&long)), &["1"]).reload().results().to_go, 19);
}

proptest! {
    #![proptest_config(super::seeded::cases(60))]

    #[test]
    fn the_key_is_what_the_marking_takes(seed: u32, moves in prop::collection::vec(0..8usize, 0..5), ask in 0..4usize) {
        let mut game = Game::new(super::settings(seed));
        moves.iter().for_each(|&choice| _ = game.legal_moves().get(choice).map(|&played| game.play(played)));
        let query = format!("save={}&ask={}", game.save(), ["dogs", "jarnaby", "move", "sure-win"][ask]);
        let key = Question::of(&setup(&query)).and_then(|question| question.key(&mut solvers().borrow_mut()));
        let Ok(key) = key else { return Ok(()) };
        let answer = match ask {
            0 | 1 => common::text::listed(key.states.iter().map(|state| state.number()), ","),
            2 => written(&key.moves[key.moves.len() - 1..]),
            _ => written(&key.proof),
        };
        prop_assert!(asked(&query, &answer).unwrap().marking.unwrap().right);
        prop_assert!(key.proof.first().is_none_or(|first| key.moves.contains(first)));
    }
}

#[test]
fn a_class_gets_each_questions_share_and_commonest_wrong_answer() {
    let query = format!("quiz={}&assignment=Quiz&villain=Al", SAMPLE.trim());
    let students: [&[&str]; 5] = [&RIGHT, &["35", "12", "c2"], &["53", "12"], &["2"], &[]];
    let codes = students
        .iter()
        .zip(["Ann", "Bob", "Cy", "Di", "Ed"])
        .map(|(answers, name)| answered(&query, answers).hand_in_as(name, ""));
    let work = work_of(codes.collect::<Vec<_>>().join("\n"));
    let report = work.report(Some("Quiz"));
    assert_eq!(
        report.students.iter().map(|row| row.marked.score.unwrap()).collect::<Vec<_>>(),
        [100, 25, 25, 0, 0]
    );
    assert!(report.students.iter().all(|row| {
        row.concerns
            .iter()
            .all(|concern| concern.text.contains("nfinished") || concern.text.contains("count as 0"))
    }));
    let tallies = report.questions.iter().map(|it| {
        let wrong = it.commonest_wrong.as_ref().map(|wrong| format!("{} {}", wrong.answer, wrong.students));
        format!("{} {}/{} {}", it.title, it.right, it.answered, wrong.unwrap_or_default())
    });
    assert_eq!(
        tallies.collect::<Vec<_>>(),
        [
            "Where could the dogs be? 1/4 SA and NSW 2",
            "Where could Al be? 3/3 ",
            "Which move is best? 1/2 Call into NT 1",
            "Find the sure win 1/1 "
        ]
    );
}

#[test]
fn it_goes_on_from_its_hand_in_code_but_not_from_another_quizs() {
    let query = format!("quiz={}", SAMPLE.trim());
    let handed_in = answered(&query, &RIGHT[..2]).hand_in_as("Ann", "");
    let take_up = |query: &str| {
        Tab::new(query)
            .send(Command::Show(Dialog::FromCode))
            .send(Command::TakeUpCode(handed_in.clone()))
            .results()
            .to_go
    };
    assert_eq!(take_up(&query), 2);
    assert_eq!(take_up(&format!("quiz={}", code(&[entries(), entries()].concat()[1..5]))), 4);
}
