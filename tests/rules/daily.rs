//! The daily puzzle, the calendar, and the start screen that leads with both dailies.

use super::tab::{Browser, HUNT, Tab};
use super::{asked, day};
use find_your_dogs::course::Puzzle;
use find_your_dogs::progress::DailyState::{Begun, Lost, Unplayed, Won};
use find_your_dogs::session::view::{CalendarView, DialogView, QuestionScreen, Screen, TodayView};
use find_your_dogs::session::{Command, Dialog, HostKind, Slot};
use find_your_dogs::{Action, Game, Routes, State};

/// A line for each day: its date, its position and a right answer.
const PINNED: &str = include_str!("../samples/daily-puzzles.txt");

fn pinned(date: &str) -> [&'static str; 3] {
    let line = PINNED.lines().find(|line| line.starts_with(date)).unwrap();
    line.split(' ').collect::<Vec<_>>().try_into().unwrap()
}

impl Browser {
    fn puzzle(&self, today: &str, query: &str) -> Tab {
        self.open_on(today, HostKind::DailyPuzzle, query)
    }

    pub fn solve_daily(&self, date: &str) -> Tab {
        let mut tab = self.puzzle(date, "daily");
        tab.answer(pinned(date)[2]);
        tab
    }

    pub fn miss_daily(&self, date: &str) -> Tab {
        let mut tab = self.puzzle(date, "daily");
        let call = tab.game().legal_moves().into_iter().find(|played| played.action == Action::Call);
        tab.make(call.unwrap());
        tab
    }

    fn today(&self, date: &str) -> Option<TodayView> {
        let mut tab = self.open_on(date, HostKind::Plain, "");
        tab.send(Command::Home);
        let Screen::Start(start) = tab.view.screen else { panic!("not at the start") };
        start.today
    }
}

fn question(tab: &Tab) -> &QuestionScreen {
    let Screen::Question(question) = &tab.view.screen else { panic!("no question") };
    question
}

fn calendar(tab: &Tab) -> &CalendarView {
    let Some(DialogView::Calendar(calendar)) = &tab.view.dialog else { panic!("no calendar") };
    calendar
}

#[test]
fn a_year_of_puzzles_is_pinned_and_each_week_grows_from_two_moves_to_six_on_a_new_map() {
    assert_eq!(PINNED.lines().count(), 365);
    assert_eq!(day("2027-01-04").weekday(), 0);
    for today in (0..365).map(|days| day("2027-01-01").plus(days)) {
        let [_, save, answer] = pinned(&today.to_string());
        assert_eq!(Puzzle::of_day(today).unwrap().save, save, "{today}");
        let state = asked(&format!("save={save}&ask=sure-win"), answer).unwrap();
        assert!(state.marking.unwrap().right, "{today}");
        assert_eq!(state.plan.unwrap().moves, [2, 3, 3, 4, 4, 5, 6][usize::from(today.weekday())], "{today}");
        let is_classic = Game::load(save).unwrap().settings().rules.routes == Routes::default();
        assert_eq!(is_classic, today.weekday() != 6, "{today}");
    }
}

#[test]
fn only_the_first_answer_counts() {
    let browser = Browser::default();
    let mut tab = browser.miss_daily("2027-01-04");
    let first = tab.shared();
    assert_eq!(first.1[1..], ["Missed the sure win in 2 moves", "🟥⬜"]);
    tab.send(Command::Again).answer(pinned("2027-01-04")[2]);
    assert_eq!(tab.shared(), first);
    assert!(tab.caption().contains("Your first answer was wrong"));
    assert!(!question(tab.reload()).marking.as_ref().unwrap().right);
}

#[test]
fn a_flight_cannot_be_taken_back_by_a_reload_a_second_tab_or_midnight() {
    let browser = Browser::default();
    let (flight, rest) = pinned("2027-01-07")[2].split_once(',').unwrap();
    let (mut tab, mut asleep) =
        (browser.puzzle("2027-01-07", "daily"), browser.puzzle("2027-01-07", "daily"));
    tab.answer(flight).send(Command::Again).send(Command::Hint);
    assert_eq!((question(&tab).moves_left, question(&tab).drawn), (Some(3), None));
    assert_eq!(question(tab.reload()).moves_left, Some(3));
    assert_eq!(question(asleep.move_once()).moves_left, Some(3));
    tab.today = day("2027-01-08");
    assert!(tab.reload().answer(rest).caption().ends_with("7. Streak: 1 day."));
    assert_eq!(tab.reload().save(), pinned("2027-01-08")[1]);
}

#[test]
fn any_other_day_is_practice_and_stores_nothing() {
    let browser = Browser::default();
    browser.miss_daily("2027-01-04");
    let stored = browser.lines("", Slot::DailyAnswers);
    for date in ["2027-01-03", "2027-01-04", "2027-01-09"] {
        let mut tab = browser.puzzle("2027-01-05", &format!("daily={date}."));
        assert_eq!(tab.save(), pinned(date)[1]);
        assert!(tab.answer(pinned(date)[2]).caption().contains("This is practice"));
        assert!(question(&tab).marking.as_ref().unwrap().right);
        assert_eq!(tab.shared().0, format!("daily={date}"));
    }
    assert_eq!(browser.lines("", Slot::DailyAnswers), stored);
}

#[test]
fn a_date_that_is_none_is_explained() {
    for date in ["2027-02-30", "4/1/2027", "20270104"] {
        let tab = Browser::default().puzzle("2027-01-05", &format!("daily={date}"));
        assert!(tab.notice().contains("Expected a date such as"), "{date}");
        assert_eq!(tab.save(), pinned("2027-01-05")[1]);
        assert!(Tab::new(&format!("daily={date}")).notice().contains("Expected a date such as"));
    }
}

#[test]
fn a_shared_result_names_no_state_and_its_link_is_the_daily() {
    let (query, lines) = Browser::default().solve_daily("2027-01-05").shared();
    assert_eq!(query, "daily=2027-01-05");
    assert_eq!(
        lines,
        ["Find Your Dogs: daily puzzle, 2027-01-05", "Found the sure win in 3 moves", "🟩🟩🟩"]
    );
    let (query, lines) = Tab::new("daily").play_well().shared();
    assert_eq!(query, "daily");
    assert!(State::all().all(|state| !lines.concat().contains(state.abbreviation())));
}

#[test]
fn an_ordinary_share_has_the_score_to_beat() {
    assert_eq!(Tab::new(HUNT).play_well().shared().1[2], "Can you match 100?");
    let (_, lines) = Tab::new(HUNT).play("call 2").play_well().shared();
    let score = lines[1].rsplit(' ').next().unwrap();
    assert_eq!(lines[2], format!("Can you beat {score}?"));
}

#[test]
fn the_daily_setting_opens_the_hunt_that_counts_and_leaves_another_as_it_is() {
    let browser = Browser::default();
    let other = browser.open("autostart").move_once().save();
    let mut tab = browser.open("daily");
    assert_eq!(tab.game().settings().seed.to_string(), "2027-01-01");
    let begun = tab.move_once().save();
    assert_eq!(tab.again().save(), begun);
    tab.today = day("2027-01-02");
    assert_eq!(tab.reload().save(), begun);
    tab.today = day("2027-01-01");
    assert!(tab.play_well().caption().ends_with("Streak: 1 day."));
    assert_eq!(tab.lines(Slot::Games), [other]);
    assert_eq!(tab.again().screen(), "ending");
    assert_eq!(tab.send(Command::Home).reload().screen(), "start");
    assert_eq!(
        browser.open("daily=off").game().settings().seed,
        Game::load(&tab.stored()).unwrap().settings().seed
    );
}

#[test]
fn a_missed_day_cannot_be_made_up_for() {
    let mut tab = Tab::new("");
    tab.daily("2027-01-01").play_well().daily("2027-01-03").play_well();
    let stored = tab.lines(Slot::Attempts);
    for date in ["2027-01-01", "2027-01-02", "2027-01-04"] {
        tab.send(Command::DailyOf(day(date))).move_once();
        assert!(tab.caption().contains("practice"), "{date}");
        let DialogView::Quit { costs } = tab.dialog(Dialog::Quit) else { panic!("no dialog") };
        assert!(costs.iter().all(|cost| !cost.to_string().contains("streak")));
        let begun = tab.save();
        assert_eq!(tab.send(Command::Home).send(Command::DailyOf(day(date))).save(), begun);
        tab.play_well();
    }
    assert_eq!(tab.lines(Slot::Attempts), stored);
}

#[test]
fn the_start_screen_leads_with_the_dailies_after_a_first_win() {
    let browser = Browser::default();
    browser.open("autostart").move_once().quit();
    assert!(browser.today("2027-01-01").is_none());
    browser.open("daily").play_well();
    browser.solve_daily("2027-01-01");
    browser.solve_daily("2027-01-02");
    let standing = |date| browser.today(date).map(|it| [it.hunt, it.puzzle].map(|it| (it.state, it.streak)));
    assert_eq!(standing("2027-01-02"), Some([(Unplayed, 1), (Won, 2)]));
    assert_eq!(standing("2027-01-03"), Some([(Unplayed, 0), (Unplayed, 2)]));
    browser.miss_daily("2027-01-03");
    assert_eq!(standing("2027-01-03"), Some([(Unplayed, 0), (Lost, 0)]));
}

#[test]
fn the_calendar_shows_a_month_of_both_and_goes_no_further_than_today() {
    let browser = Browser::default();
    browser.solve_daily("2027-01-30");
    browser.miss_daily("2027-01-31");
    let mut tab = browser.open("");
    tab.daily("2027-01-31").play_well().daily("2027-02-01").send(Command::Show(Dialog::Calendar));
    let february = calendar(&tab).clone();
    assert_eq!((february.days.len(), february.weekday, february.month_after), (28, 0, None));
    assert_eq!((february.days[0].hunt, february.days[0].is_today), (Begun, true));
    assert_eq!(february.days.iter().filter(|day| day.is_to_come).count(), 27);
    let january = calendar(tab.send(Command::ShowDay(february.month_before)));
    assert_eq!((january.weekday, january.month_after), (4, Some(day("2027-02-01"))));
    let last: Vec<_> = january.days[28..].iter().map(|day| (day.hunt, day.puzzle)).collect();
    assert_eq!(last, [(Unplayed, Unplayed), (Unplayed, Won), (Won, Lost)]);
}
