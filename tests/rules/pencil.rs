//! The player's own marks.

use super::tab::{Browser, HUNT, Tab};
use super::*;
use find_your_dogs::session::view::Screen;
use find_your_dogs::session::{Command, SessionEvent, Slot, Who};

impl Tab {
    fn cross(&mut self, who: Who, states: &str) -> &mut Self {
        states.chars().fold(self, |tab, digit| tab.send(Command::Cross(who, state(&digit.to_string()))))
    }

    /// The dogs' and then Jarnaby's, each with a question mark if they are out of date.
    fn marks(&self) -> Vec<String> {
        let Screen::Hunt(hunt) = &self.view.screen else { panic!("no hunt") };
        let written = hunt.marks.iter().map(|marks| {
            let digits: String = marks.states.iter().map(|state| state.number().to_string()).collect();
            digits + if marks.is_stale { "?" } else { "" }
        });
        written.collect()
    }
}

#[test]
fn marks_outlast_a_reload_and_reach_a_second_tab_but_belong_to_one_go_at_one_hunt() {
    let mut tab = Tab::new(HUNT);
    tab.play("fly 4").cross(Who::Dogs, "2343").cross(Who::Jarnaby, "1");
    assert_eq!([tab.reload().marks(), tab.again().marks()], [["24", "1"]; 2]);
    assert_eq!(tab.browser.open(&format!("{HUNT}&assignment=B")).marks(), ["", ""]);
    assert_eq!(tab.send(Command::Reset).marks(), ["", ""]);
    assert_eq!(tab.again().cross(Who::Dogs, "8").marks(), ["8", ""]);
}

#[test]
fn marks_in_the_stored_form_of_version_1_open_and_junk_beside_them_does_no_harm() {
    let tab = Browser::default().store(HUNT, Slot::Marks, &["9.x", "25.0 7.0 a", "1.0 .0 b"]).open(HUNT);
    assert_eq!(tab.marks(), ["25", "7"]);
}

#[test]
fn when_the_dogs_run_their_marks_are_out_of_date_and_no_new_one_makes_them_look_new() {
    let mut tab = Tab::new(HUNT);
    tab.cross(Who::Dogs, "23").cross(Who::Jarnaby, "23").play("fly 4, call 5");
    assert!(
        tab.events
            .iter()
            .any(|event| matches!(event, SessionEvent::Say(text) if text.key() == "pencil.stale"))
    );
    assert_eq!(tab.marks(), ["23?", "23"]);
    assert_eq!(tab.cross(Who::Dogs, "1").marks(), ["1", "23"]);
    assert_eq!(tab.send(Command::RubOut(Who::Jarnaby)).marks(), ["1", ""]);
}
