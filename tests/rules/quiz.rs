//! An activity of puzzles, or a chapter of the flight school.

use super::tab::{Browser, Tab};
use super::*;
use find_your_dogs::Mistake;
use find_your_dogs::course::{HandIn, MistakeKind};
use find_your_dogs::session::view::{DialogView, Screen};
use find_your_dogs::session::{Command, Slot};

impl Tab {
    /// Fails a puzzle, by calling before anything is sure.
    pub fn guess(&mut self) -> &mut Self {
        let state = self.view.map.destinations.iter().next().unwrap();
        self.send(Command::Call(state))
    }

    /// Solves a puzzle, with the moves that a hint would draw.
    pub fn prove(&mut self) -> &mut Self {
        let question = format!("save={}&ask=sure-win", self.save());
        let mut made = Vec::new();
        while self.view.map.destinations.iter().count() > 0 {
            let next = asked(&question, &made.join(",")).unwrap().plan.unwrap().next.unwrap();
            made.push(format!("{:?} {}", next.action, next.state.number()));
            self.make(next);
        }
        self
    }

    pub fn next(&mut self) -> &mut Self {
        self.send(Command::Next)
    }
}

#[test]
fn a_chapter_counts_each_first_answer_shows_any_again_and_is_handed_in() {
    let mut tab = Tab::new("assignment=Week 1&chapter=2");
    assert!(tab.next().send(Command::Check).notice().contains("Pick"), "an empty answer is none");
    assert!(
        tab.answer("2").send(Command::Again).answer("2348").caption().contains("Your first answer was wrong")
    );
    for keys in ["468", "234", "367"] {
        tab.next().next().answer(keys);
    }
    assert!(tab.caption().contains("All done! Your score is 75"));
    assert_eq!(tab.rows(), ["wrong: Misread the clues 0", "right 100", "right 100", "right 100"]);

    let Screen::Question(first) = &tab.send(Command::ShowItem(0)).view.screen else { panic!("no question") };
    assert_eq!(first.marking.as_ref().unwrap().verdict.to_string(), "Not quite.");
    let Some(DialogView::Results(results)) =
        &tab.next().send(Command::Name("Ann".into(), String::new())).view.dialog
    else {
        panic!("no results")
    };
    let HandIn { name, assignment, activity, .. } =
        HandIn::read(results.hand_in.as_ref().unwrap().code.as_ref().unwrap()).unwrap();
    let items = activity.mark(&mut Solvers::new()).unwrap();
    assert_eq!((&*name, &*assignment, activity.score_of(&items)), ("Ann", "Week 1", Some(75)));
}

#[test]
fn students_have_puzzles_of_their_own_unless_there_is_a_seed() {
    assert_ne!(Tab::new("puzzles=3").stored(), Tab::new("puzzles=3").stored());
    assert_eq!(Tab::new("puzzles=3&seed=a").save(), Tab::new("puzzles=3&seed=A").save());
}

#[test]
fn neither_a_reload_nor_the_link_again_sets_other_puzzles() {
    let mut tab = Tab::new("puzzles=2&villain=Ned");
    let first = tab.save();
    assert_eq!([tab.reload().save(), tab.again().save()], [first.clone(), first]);
    let mut later = tab.guess().again();
    assert!(later.caption().contains("Question 2 of 2") && later.view.names.villain.to_string() == "Ned");
    assert_eq!(later.send(Command::StartAfresh).caption(), "Question 1 of 2. Your first answer counts.");
}

#[test]
fn a_second_tab_gives_no_second_first_answer_even_if_it_was_asleep() {
    let mut tab = Tab::new("puzzles=2");
    let mut sleeper = tab.again();
    tab.guess();
    assert!(sleeper.guess().caption().contains("Question 2 of 2"));
    assert_eq!(sleeper.activity().scores(), [Some(0)]);
}

#[test]
fn a_record_that_cannot_be_read_is_explained_and_kept() {
    let mut tab = Browser::default().store("chapter=2", Slot::Games, &["fydq9-AAAA"]).open("chapter=2");
    assert!(tab.notice().contains("later version"));
    let [kept, new] = &tab.answer("2").lines(Slot::Games)[..] else { panic!("not two lines") };
    assert!(kept == "fydq9-AAAA" && new.starts_with("fydq2-"));
}

#[test]
fn the_longest_quiz_fits_a_gradebook_and_is_handed_in_whole() {
    let query = format!("puzzles=20&seed={}&dogs={1},{1}&villain={1}", "🐕".repeat(64), "🐕".repeat(24));
    let mut tab = Tab::new(&query);
    (0..20).for_each(|_| _ = tab.prove().next());
    assert!(tab.stored().len() <= 4096);
    let activity = HandIn::read(&tab.hand_in("Ann", &query)).unwrap().activity;
    assert_eq!(activity.score_of(&activity.mark(&mut Solvers::new()).unwrap()), Some(100));
}

#[test]
fn a_quiz_knows_when_it_was_begun_under_other_settings() {
    let begun = Tab::new("puzzles=2&seed=a").activity();
    assert!(begun.is_as_set(None, &setup("puzzles=2&seed=a&villain=Ned")));
    for other in ["puzzles=3&seed=a", "puzzles=2&seed=b", "puzzles=2", "chapter=2"] {
        assert!(!begun.is_as_set(None, &setup(other)), "{other}");
    }
}

#[test]
fn each_wrong_answer_has_a_name() {
    let slip = |chapter: u8, answers: &[&str]| {
        let mut tab = Tab::new(&format!("chapter={chapter}"));
        answers.iter().for_each(|answer| _ = tab.answer(answer).next());
        let activity = tab.activity();
        activity.mark(&mut solvers().borrow_mut()).unwrap()[answers.len() - 1].mistakes[0].mistake
    };
    assert_eq!(slip(1, &["c2"]), MistakeKind::Named(Mistake::RuledOutCall));
    assert_eq!(slip(1, &["f2"]), MistakeKind::TooSlow);
    assert_eq!(slip(2, &["2"]), MistakeKind::MisreadClues);
    assert_eq!(slip(4, &["1", "f1", "f1", "c3"]), MistakeKind::Guess);
    assert_eq!(slip(4, &["1", "f1"]), MistakeKind::Named(Mistake::NeedlessRisk));
}

#[test]
fn no_flight_of_a_scored_sure_win_can_be_taken_back() {
    let mut tab = Tab::new("chapter=1");
    let mut sleeper = tab.answer("c4").next().again();
    tab.play("fly NT");
    let is_after_flight = |tab: &Tab| {
        let Screen::Question(question) = &tab.view.screen else { panic!("no question") };
        tab.view.map.location == Some(state("NT")) && !question.may_try_again && question.is_astray
    };
    assert!(is_after_flight(tab.send(Command::Again).send(Command::Hint)) && is_after_flight(tab.reload()));
    assert_eq!(tab.view.map.better, None, "the level's arrow was for the first move");
    assert!(is_after_flight(&tab.again()) && is_after_flight(sleeper.play("fly SA")));
    assert_eq!(tab.play("call SA").activity().scores(), [Some(100), Some(0)]);
    assert_eq!(tab.send(Command::Again).view.map.location, Some(state("WA")));
}

#[test]
fn a_hand_in_of_puzzles_asks_the_room_with_the_teachers_names() {
    let query = "puzzles=2&villain=Ned";
    let code = Tab::new(query).prove().next().guess().hand_in("Ann", query);
    let items = HandIn::read(&code).unwrap().activity.mark(&mut Solvers::new()).unwrap();
    assert_eq!(Tab::new(&items[1].mistakes[0].question).view.names.villain.to_string(), "Ned");
}
