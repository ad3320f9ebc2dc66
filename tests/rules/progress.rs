//! First attempts, the daily hunt and the statistics.

use super::visit::Visit;
use super::*;
use find_your_dogs::progress::{Attempts, Day, Statistics};
use find_your_dogs::{Coach, Phase};

fn day(date: &str) -> Day {
    Day::of(&date.parse().unwrap()).unwrap()
}

impl Visit {
    fn daily(&mut self, date: &str) -> &mut Self {
        self.session.choose_daily(day(date), &self.attempts).unwrap();
        self.act(|_| ())
    }

    fn streak(&self, date: &str) -> u32 {
        Statistics::of(&self.attempts, day(date)).streak
    }
}

#[test]
fn only_a_date_in_full_is_a_daily_seed() {
    assert_eq!(day("2027-01-09"), Day { year: 2027, month: 1, day: 9 });
    for seed in ["2027-1-9", "2027-01-09~2", "2027-01-09-1", "2027-01", "+027-01-09", "week-3"] {
        assert_eq!(Day::of(&seed.parse().unwrap()), None, "{seed}");
    }
}

#[test]
fn counting_back_keeps_to_the_calendar() {
    let back = |date, days| (0..days).fold(day(date), |day, _| day.previous());
    assert_eq!(back("2027-01-01", 365), day("2026-01-01"));
    assert_eq!(back("2400-03-01", 146_097), day("2000-03-01"));
    for (month, length) in (2..=12).zip([31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30]) {
        assert_eq!(
            Day { year: 2028, month, day: 1 }.previous(),
            Day { year: 2028, month: month - 1, day: length }
        );
    }
}

#[test]
fn a_streak_grows_across_the_new_year_until_a_day_is_missed_or_lost() {
    let mut visit = Visit::new("");
    visit.daily("2026-12-31").play_well().daily("2027-01-01").play_well();
    assert_eq!(["2027-01-01", "2027-01-02", "2027-01-03"].map(|date| visit.streak(date)), [2, 2, 0]);
    assert_eq!(visit.daily("2027-01-02").move_once().streak("2027-01-02"), 2);
    assert_eq!(visit.quit().streak("2027-01-02"), 0);
    assert_eq!(Statistics::of(&visit.attempts, day("2027-01-02")).daily_wins, 2);
}

#[test]
fn only_the_first_attempt_counts_even_one_that_is_reset() {
    let mut visit = Visit::new("");
    visit.daily("2027-01-01").move_once().act(Game::reset).daily("2027-01-01");
    let first = visit.session.game().save();
    assert_eq!(visit.session.game().turn().status.phase, Phase::Quit);
    visit.act(|game| game.rewind(0)).play_well();
    assert_eq!(visit.session.daily_result(&visit.attempts).unwrap().save(), first);
    assert_eq!(visit.streak("2027-01-01"), 0);
}

#[test]
fn a_daily_hunt_is_taken_up_where_it_was_left_help_and_all() {
    let mut visit = Visit::new("");
    let begun = visit.daily("2027-01-01").act(Game::odds).session.game().save();
    let mut other = Visit::new("coach=after");
    other.attempts = visit.attempts;
    assert_eq!(other.daily("2027-01-01").session.game().save(), begun);
    assert!(other.session.daily_result(&other.attempts).is_none());
}

#[test]
fn after_a_daily_hunt_comes_a_fresh_one_with_the_authors_names_and_coach() {
    let mut visit = Visit::new("coach=after&villain=Ned");
    assert!(!visit.session.leave_daily().unwrap());
    assert!(visit.daily("2027-01-01").quit().session.leave_daily().unwrap());
    let settings = visit.session.game().settings();
    assert_eq!((settings.seed.to_string().len(), settings.coach), (6, Coach::After));
    assert_eq!(settings.names.villain.to_string(), "Ned");
}

#[test]
fn leaving_counts_only_after_a_move_and_only_in_free_play() {
    let mut visit = Visit::new("");
    visit.session.prefer("careful").unwrap();
    visit.act(Game::reset).move_once().act(Game::reset);
    let totals = Statistics::of(&visit.attempts, day("2027-01-01")).presets;
    assert_eq!(
        totals.iter().map(|totals| (totals.played, totals.won)).collect::<Vec<_>>(),
        [(0, 0), (1, 0), (0, 0)]
    );
    assert_eq!(Visit::new("seed=2027-01-01").play_well().attempts, Attempts::default());
}

#[test]
fn stored_attempts_open_whole_and_unreadable_ones_are_kept() {
    let sample = include_str!("../samples/results-v1.txt");
    let mut visit = Visit::new("");
    visit.attempts = Attempts(format!("{sample}\nlater fyd2-AAAA"));
    let (before, statistics) = (visit.attempts.clone(), Statistics::of(&visit.attempts, day("2027-01-02")));
    let totals = statistics.presets.iter().map(|totals| (totals.played, totals.won, totals.moves_to_win));
    assert_eq!(totals.collect::<Vec<_>>(), [(2, 2, Some(7.5)), (1, 1, Some(9.0)), (1, 0, None)]);
    assert_eq!((statistics.streak, statistics.unreadable), (2, 2));
    assert_eq!(visit.quit().attempts.0.rsplit_once('\n').unwrap().0, before.0);
}

#[test]
fn flying_west_keeps_the_streak() {
    let mut visit = Visit::new("");
    visit.daily("2027-01-01").play_well().daily("2027-01-02").play_well();
    assert_eq!(["2027-01-02", "2027-01-01", "2026-12-31"].map(|date| visit.streak(date)), [2, 2, 2]);
}

#[test]
fn a_daily_win_counts_whatever_an_idle_tab_did_first_and_that_tab_catches_up() {
    let (mut idle, mut winner) = (Visit::new(""), Visit::new("villain=Ned"));
    winner.daily("2027-01-01");
    idle.daily("2027-01-01").act(Game::odds);
    winner.attempts = idle.attempts.clone();
    assert_eq!(winner.play_well().streak("2027-01-01"), 1);

    assert!(idle.overview().is_at_stake && idle.session.catch_up(None, &winner.attempts));
    assert_eq!((idle.stored(), idle.overview().is_at_stake), (winner.stored(), false));
    // A second go is practice, and is left alone.
    idle.attempts = winner.attempts.clone();
    assert!(!idle.act(|game| game.rewind(1)).session.catch_up(None, &winner.attempts));
}
