//! Progress only goes forward, however many tabs are open.

use super::tab::{Browser, HUNT, Tab};
use super::*;
use find_your_dogs::session::view::Screen;
use find_your_dogs::session::{Command, Slot};

const THREE: &str = "seed=a&start=1,5,6&autostart&hunts=3";

/// Ways in which a sleeping tab may wake.
const ACTS: [fn(&mut Tab) -> &mut Tab; 3] = [Tab::move_once, |tab| tab.send(Command::Assist), Tab::reload];

fn has_caught_up(tab: &Tab) -> bool {
    matches!(&tab.view.screen, Screen::Hunt(hunt) if hunt.has_caught_up)
}

#[test]
fn a_tab_follows_the_other_says_so_and_drops_the_act_that_woke_it() {
    let mut tab = Tab::new(HUNT);
    tab.play("fly 4").again().play("fly 8");
    assert!(has_caught_up(tab.play("fly 2")) && !has_caught_up(tab.play("fly 1")));
    assert_eq!(tab.again().game().turn().history, ["4", "8", "1"].map(state));
}

#[test]
fn a_sleeping_tab_cannot_take_a_finished_activity_back() {
    for act in ACTS {
        let mut sleeper = Tab::new(THREE);
        let mut other = sleeper.play("fly 4").again();
        let scored = other.play_well().play_again().play_well().play_again().play_well().rows();
        assert_eq!(scored.len(), 3);
        assert_eq!([act(&mut sleeper).rows(), sleeper.again().rows()], [scored.clone(), scored]);
    }
}

#[test]
fn of_an_activitys_records_the_furthest_opens_whichever_was_written_last() {
    let mut tab = Tab::new("seed=a&hunts=2&autostart");
    let stages = [tab.stored(), tab.move_once().stored(), tab.quit().stored()];
    let done = tab.play_again().quit().stored();
    for stale in &stages {
        assert_eq!(Tab::resuming("seed=a&hunts=2", &[&done, stale]).results().to_go, 0);
    }
    assert_eq!(Tab::resuming("seed=a&hunts=2", &[&stages[1], &stages[0]]).game().turn().status.moves, 1);
}

#[test]
fn a_sleeping_tab_does_not_undo_starting_afresh() {
    let mut sleeper = Tab::new(THREE);
    sleeper.quit().again().send(Command::StartAfresh);
    assert_eq!(sleeper.play_again().again().results().to_go, 3);
}

#[test]
fn a_daily_win_stands_whatever_a_sleeping_tab_does_at_any_address() {
    for (act, query) in ACTS.into_iter().flat_map(|act| [(act, ""), (act, "villain=Ned")]).take(5) {
        let browser = Browser::default();
        let mut sleeper = browser.open("");
        sleeper.send(Command::Daily);
        let won = browser.open(query).send(Command::Daily).play_well().save();
        assert_eq!(act(&mut sleeper).save(), won);
        assert_eq!(sleeper.lines(Slot::Attempts), [format!("2027-01-01 {won}")]);
    }
}

#[test]
fn a_second_go_at_a_daily_hunt_is_left_alone() {
    let mut tab = Tab::new("");
    let retried = tab.send(Command::Daily).play_well().send(Command::Rewind(1)).save();
    tab.browser.open("villain=Ned").quit();
    assert!(!tab.wake());
    assert_eq!(tab.save(), retried);
}

#[test]
fn two_different_hunts_of_free_play_are_both_kept() {
    let browser = Browser::default();
    let mut tabs = [browser.open("autostart"), browser.open("autostart")];
    let codes = tabs.each_mut().map(|tab| tab.move_once().save());
    assert_ne!(codes[0], codes[1]);
    assert_eq!(tabs.each_mut().map(|tab| tab.reload().save()), codes);
}

#[test]
fn help_that_a_sleeping_tab_gave_still_counts() {
    let mut sleeper = Tab::new(HUNT);
    sleeper.play("fly 4").again().play("fly 8");
    let mut helped = sleeper.send(Command::Assist).again();
    let mut solver = find_your_dogs::Solver::new(helped.view.rules);
    assert!(helped.quit().game().review(&mut solver).unwrap().assisted);
}
