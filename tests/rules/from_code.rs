//! Carrying on with an activity from its hand-in code.

use super::tab::{Browser, Tab};
use find_your_dogs::course::HandIn;
use find_your_dogs::session::view::{DialogView, Screen};
use find_your_dogs::session::{Command, Dialog, HostKind, Slot};

const HUNTS: &str = "hunts=3&assignment=Week 3";

impl Tab {
    /// Returns why the code was refused, if it was.
    fn take_up(&mut self, text: &str) -> Option<String> {
        self.send(Command::Show(Dialog::FromCode)).send(Command::TakeUpCode(text.into()));
        let Some(DialogView::FromCode { fault }) = &self.view.dialog else { return None };
        fault.as_ref().map(ToString::to_string)
    }

    /// Plays a hunt well, or answers a question in any way.
    fn do_one(&mut self) -> &mut Self {
        if self.screen() != "question" {
            return self.send(Command::Play).play_well().play_again();
        }
        while matches!(&self.view.screen, Screen::Question(question) if question.marking.is_none()) {
            match self.view.map.destinations.iter().next() {
                Some(state) => self.send(Command::Call(state)),
                None => self.answer("1"),
            };
        }
        self.send(Command::Next)
    }
}

#[test]
fn every_kind_of_activity_goes_on_in_another_browser_as_the_same_attempt() {
    for query in
        [HUNTS, "hunts=3&seed=a&dogs=Rex,Bo", "puzzles=3", "puzzles=3&seed=a&villain=Al", "chapter=2"]
    {
        for done in 0..3 {
            let mut school = Tab::new(query);
            school.send(Command::Play);
            (0..done).for_each(|_| _ = school.do_one());
            let early = school.hand_in_as("Ann Lee", "s17");
            let mut home = Tab::new(query);
            assert_eq!(home.take_up(&early), None, "{query}, {done}");
            assert!(home.notice().contains("Ann Lee"));
            assert_eq!(home.reload().rows(), school.rows());
            assert_eq!((home.results().student, home.results().student_id), ("Ann Lee".into(), "s17".into()));
            if query.contains("hunts") || query.contains("seed") {
                assert_eq!(home.stored(), school.stored(), "{query}, {done}");
            }
            (0..home.results().to_go).for_each(|_| _ = home.do_one());
            let late = home.hand_in_as("Ann Lee", "s17");
            assert_eq!(HandIn::read(&late).unwrap().attempt, HandIn::read(&early).unwrap().attempt);
            assert_eq!(school.take_up(&late), None, "{query}, {done}");
            assert_eq!((school.results().to_go, school.lines(Slot::Games).len()), (0, 1));
        }
    }
}

#[test]
fn a_hunt_goes_on_from_its_last_move_or_its_ending() {
    let mut school = Tab::new(HUNTS);
    school.send(Command::Play).move_once();
    for screen in ["hunt", "ending"] {
        let mut home = Tab::new(HUNTS);
        assert_eq!(home.take_up(&school.hand_in_as("Ann", "")), None);
        assert_eq!((home.screen(), home.save()), (screen, school.save()));
        _ = school.try_to(Command::Quit);
    }
}

#[test]
fn a_code_is_found_in_a_saved_file_or_a_quoted_mail() {
    let code = Tab::new(HUNTS).do_one().hand_in_as("Ann", "");
    let (start, end) = code.split_at(30);
    for text in
        [format!("Ann, Week 3\r\n{code}\r\n"), format!("> {start}\n> {end}. Thanks"), code.to_uppercase()]
    {
        assert_eq!(Tab::new(HUNTS).take_up(&text), None, "{text}");
    }
}

#[test]
fn a_code_that_would_lose_or_misplace_work_is_refused_with_its_cause() {
    let mut tab = Tab::new(HUNTS);
    let early = tab.do_one().hand_in_as("Ann", "");
    let stored = tab.do_one().stored();
    let of = |query| Tab::new(query).do_one().hand_in_as("Bob", "");
    for (text, cause) in [
        ("hello".into(), "no hand-in code"),
        (early[..early.len() - 3].into(), "cut short"),
        (early.replacen("fydh2", "fydh9", 1), "later version"),
        (of("hunts=3&assignment=Week 4"), "another activity"),
        (of("hunts=4&assignment=Week 3"), "another activity"),
        (of("hunts=3&assignment=Week 3&preset=careful"), "another activity"),
        (of("puzzles=3&assignment=Week 3"), "another activity"),
        (of(HUNTS), "holds other work"),
        (early, "already has all"),
    ] {
        assert!(tab.take_up(&text).unwrap().contains(cause), "{cause}");
        assert_eq!((tab.stored(), tab.lines(Slot::Name)), (stored.clone(), vec!["Ann".into()]));
    }
}

#[test]
fn a_classmate_with_the_same_deals_and_moves_is_not_taken_for_an_earlier_stage() {
    let query = "hunts=3&seed=a";
    let mut ann = Tab::new(query);
    ann.do_one().hand_in_as("Ann", "");
    let bob = Tab::new(query).do_one().do_one().hand_in_as("Bob", "");
    assert!(ann.take_up(&bob).unwrap().contains("holds other work"));
}

#[test]
fn a_gradebook_takes_no_code() {
    let mut tab = Browser::default().open_as(HostKind::Gradebook, HUNTS);
    tab.take_up(&Tab::new(HUNTS).do_one().hand_in_as("Ann", ""));
    assert_eq!(tab.results().to_go, 3);
}
