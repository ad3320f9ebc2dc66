//! First attempts, the daily hunt and the statistics.

use super::day;
use super::tab::{Browser, Tab};
use find_your_dogs::progress::{Attempts, Day, Statistics};
use find_your_dogs::session::view::DialogView;
use find_your_dogs::session::{Command, Dialog, Slot};
use find_your_dogs::{Coach, Phase, Preset};

impl Tab {
    pub fn daily(&mut self, date: &str) -> &mut Self {
        self.today = day(date);
        self.send(Command::Daily)
    }

    fn statistics(&self, date: &str) -> Statistics {
        Statistics::of(Attempts(&self.lines(Slot::Attempts), &Default::default()), day(date))
    }

    fn streak(&self, date: &str) -> usize {
        self.statistics(date).streak
    }
}

#[test]
fn only_a_date_in_full_is_a_daily_seed() {
    assert_eq!(Day::of(&"2027-01-09".parse().unwrap()), Day::new(2027, 1, 9));
    for seed in ["2027-1-9", "2027-01-09~2", "2027-01-09-1", "2027-01", "+027-01-09", "2027-02-29", "week-3"]
    {
        assert_eq!(Day::of(&seed.parse().unwrap()), None, "{seed}");
    }
}

#[test]
fn a_streak_grows_across_the_new_year_until_a_day_is_missed_or_lost() {
    let mut tab = Tab::new("");
    tab.daily("2026-12-31").play_well().daily("2027-01-01").play_well();
    assert_eq!(["2027-01-01", "2027-01-02", "2027-01-03"].map(|date| tab.streak(date)), [2, 2, 0]);
    assert_eq!(tab.daily("2027-01-02").move_once().streak("2027-01-02"), 2);
    assert_eq!(tab.quit().streak("2027-01-02"), 0);
    assert_eq!(tab.statistics("2027-01-02").daily_wins, 2);
}

#[test]
fn only_the_first_attempt_counts_even_one_that_is_reset() {
    let mut tab = Tab::new("");
    tab.daily("2027-01-01").move_once().send(Command::Reset).daily("2027-01-01");
    let first = tab.shared().1;
    assert!(first[1].starts_with("Lost after 1 move"), "{first:?}");
    assert_eq!(tab.game().turn().status.phase, Phase::Quit);
    tab.send(Command::Rewind(0)).play_well();
    assert_eq!(tab.shared().1, first);
    assert_eq!(tab.streak("2027-01-01"), 0);
}

#[test]
fn a_daily_hunt_is_taken_up_where_it_was_left_help_and_all() {
    let mut tab = Tab::new("");
    let begun = tab.daily("2027-01-01").send(Command::Assist).game().save();
    let mut other = tab.browser.open("coach=after");
    assert_eq!(other.daily("2027-01-01").save(), begun);
    other.move_once();
    assert!(tab.wake() && tab.save() == other.save());
}

#[test]
fn the_daily_hunt_shows_its_date_and_streak_and_warns_before_it_is_thrown_away() {
    let mut tab = Tab::new("");
    assert_eq!(
        tab.daily("2027-01-01").play_well().daily("2027-01-02").caption(),
        "Daily hunt, 2027-01-02. Streak: 1 day."
    );
    let warnings = |tab: &mut Tab| {
        [Dialog::Reset, Dialog::Quit]
            .map(|dialog| format!("{:?}", tab.dialog(dialog)).contains("ends your streak"))
    };
    assert_eq!([warnings(&mut tab), warnings(tab.move_once())], [[false, true], [true, true]]);
    assert!(tab.play_well().caption().ends_with("Streak: 2 days."));
}

#[test]
fn after_a_daily_hunt_comes_a_fresh_one_with_the_authors_names_and_coach() {
    let mut tab = Tab::new("coach=after&villain=Ned");
    let settings = tab.daily("2027-01-01").quit().play_again().game().settings();
    assert_eq!((settings.seed.to_string().len(), settings.coach), (6, Coach::After));
    assert_eq!(settings.names.villain.to_string(), "Ned");
}

#[test]
fn leaving_counts_only_after_a_move_and_only_in_free_play() {
    let mut tab = Tab::new("");
    tab.send(Command::Preset(Preset::Careful));
    tab.send(Command::Reset).move_once().send(Command::Reset);
    let totals = tab.statistics("2027-01-01").presets;
    assert_eq!(
        totals.iter().map(|totals| (totals.played, totals.won)).collect::<Vec<_>>(),
        [(0, 0), (1, 0), (0, 0)]
    );
    assert_eq!(Tab::new("seed=2027-01-01").play_well().lines(Slot::Attempts), [""; 0]);
}

#[test]
fn stored_attempts_open_whole_and_unreadable_ones_are_kept() {
    let sample = include_str!("../samples/results-v1.txt");
    let before: Vec<_> = sample.lines().chain(["", "later fyd2-AAAA"]).collect();
    let mut tab = Browser::default().store("", Slot::Attempts, &before).open("");
    let statistics = tab.statistics("2027-01-02");
    let totals = statistics.presets.iter().map(|totals| (totals.played, totals.won, totals.moves_to_win));
    assert_eq!(totals.collect::<Vec<_>>(), [(2, 2, Some(7.5)), (1, 1, Some(9.0)), (1, 0, None)]);
    assert_eq!((statistics.streak, statistics.unreadable), (2, 2));
    assert_eq!(tab.quit().lines(Slot::Attempts).split_last().unwrap().1, before);
}

#[test]
fn flying_west_keeps_the_streak() {
    let mut tab = Tab::new("");
    tab.daily("2027-01-01").play_well().daily("2027-01-02").play_well();
    assert_eq!(["2027-01-02", "2027-01-01", "2026-12-31"].map(|date| tab.streak(date)), [2, 2, 2]);
}

#[test]
fn a_hunt_that_runs_past_midnight_keeps_the_streak_showing() {
    let mut tab = Tab::new("");
    tab.daily("2027-01-01").play_well().daily("2027-01-02").move_once().today = day("2027-01-03");
    assert_eq!([tab.streak("2027-01-03"), tab.streak("2027-01-04")], [1, 0]);
    assert!(tab.play_well().caption().ends_with("Streak: 2 days."));
}

#[test]
fn a_second_go_at_a_daily_hunt_says_that_it_is_practice() {
    let mut tab = Tab::new("");
    assert!(!tab.daily("2027-01-01").move_once().quit().caption().contains("practice"));
    assert!(
        tab.send(Command::Rewind(0)).caption().contains("practice")
            && tab.play_well().caption().contains("practice")
    );
}

#[test]
fn reset_says_that_it_counts_just_when_it_does() {
    for (query, moves) in [("autostart", 0), ("autostart", 1), ("seed=a&autostart", 1)] {
        let mut tab = Tab::new(query);
        (0..moves).for_each(|_| _ = tab.move_once());
        let DialogView::Reset { costs } = tab.dialog(Dialog::Reset) else { panic!("no question") };
        assert_eq!(costs.len(), tab.send(Command::Reset).lines(Slot::Attempts).len(), "{query}");
    }
}
