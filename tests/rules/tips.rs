//! The line under the map. Each thing is explained once, when it first matters, and after that it gives tips.

use super::tab::{HUNT, Tab};
use find_your_dogs::session::view::Screen;
use find_your_dogs::session::{Command, Slot};

impl Tab {
    fn tip(&self) -> String {
        self.view.tip.as_ref().unwrap().text.to_string()
    }
}

fn topic(tab: &Tab) -> Option<&'static str> {
    tab.view.tip.as_ref()?.topic
}

/// As for a player who has had everything explained.
fn returning(query: &str) -> Tab {
    let topics = ["markers", "stamps", "missed", "faded", "landing", "routes", "pencil", "bolted"];
    super::tab::Browser::default().store(query, Slot::Guide, &topics).open(query)
}

#[test]
fn a_newcomer_is_told_of_each_thing_as_it_comes_up_and_only_once() {
    let mut tab = Tab::new(HUNT);
    assert_eq!(topic(&tab), Some("markers"));
    let moves = ["fly 4", "call 2", "call 5", "fly 2", "fly 1", "fly 4"];
    let topics = moves.map(|played| topic(tab.play(played)).unwrap());
    assert_eq!(topics, ["stamps", "missed", "faded", "landing", "routes", "pencil"]);
    assert_eq!([topic(tab.quit()), topic(tab.send(Command::Review(0)))], [Some("par"), Some("why")]);

    let mut later = tab.browser.open(&format!("{HUNT}&assignment=Later"));
    assert!(later.tip().starts_with("No barking") && later.play("fly 4").tip().starts_with("Compare"));
}

#[test]
fn the_start_screen_and_the_tips_fit_the_rules() {
    let allows_guess =
        |query| matches!(Tab::new(query).view.screen, Screen::Start(start) if start.allows_guess);
    assert!(allows_guess("") && !allows_guess("preset=careful"));
    let after_a_flight = |more| returning(&format!("{HUNT}&{more}")).play("fly 4").tip();
    assert!(after_a_flight("preset=classic").contains("spare wrong call"));
    assert!(
        after_a_flight("preset=careful").contains("no wrong call to spare, so call when only one state fits")
    );
    assert!(after_a_flight("move-limit=4").starts_with("No time to fly"));
}

#[test]
fn a_wrong_call_is_marked_and_counted_until_the_dogs_run() {
    let mut tab = returning("seed=a&start=1,2,6&autostart");
    assert!(tab.tip().contains("one of 4") && tab.play("call 3").tip().contains("one of 3"));
    assert_eq!(
        [tab.view.map.missed.iter().count(), tab.play("call 2").view.map.missed.iter().count()],
        [1, 0]
    );
}
