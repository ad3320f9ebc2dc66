//! The file that carries a player's progress. The browser tests play the companions' games through it.

use super::day;
use super::tab::{Browser, Tab};
use common::save::{Format, write_text};
use find_your_dogs::progress::file::{SiteStorage, StoredKey};
use find_your_dogs::progress::{Attempts, Dailies, Statistics};
use find_your_dogs::session::{Command, Slot};
use proptest::prelude::*;

const SLOTS: [(&str, Slot); 7] = [
    ("find-your-dogs:/dogs/?#0", Slot::Games),
    ("find-your-dogs:/dogs/?#0:last", Slot::LastGame),
    ("find-your-dogs:/dogs/?#0:marks-1", Slot::Marks),
    ("find-your-dogs:results:1", Slot::Attempts),
    ("find-your-dogs:daily-puzzle:1", Slot::DailyAnswers),
    ("find-your-dogs:learn:1:levels", Slot::Levels),
    ("find-your-dogs:learn:1:puzzles", Slot::Practice),
];

fn key(key: &str, lines: &str) -> StoredKey {
    StoredKey(key.into(), lines.lines().map(String::from).collect())
}

fn loaded(keys: &[StoredKey], file: &str) -> Result<Vec<StoredKey>, String> {
    SiteStorage { keys, folder: "/dogs/" }.load(file).map_err(|fault| fault.to_string())
}

impl Browser {
    fn keys(&self) -> [StoredKey; 7] {
        SLOTS.map(|(key, slot)| StoredKey(key.into(), self.lines("", slot)))
    }

    fn file(&self) -> String {
        SiteStorage { keys: &self.keys(), folder: "/dogs/" }.save()
    }

    /// Returns whether anything changed.
    fn load(&self, file: &str) -> bool {
        let writes = loaded(&self.keys(), file).unwrap();
        for StoredKey(key, lines) in &writes {
            self.store("", SLOTS.iter().find(|slot| slot.0 == key).unwrap().1, lines);
        }
        !writes.is_empty()
    }

    /// The figures that must never fall.
    fn figures(&self) -> [usize; 6] {
        let attempts = self.lines("", Slot::Attempts);
        let totals = Statistics::of(Attempts(&attempts, &Default::default()), day("2027-01-03"));
        let [played, won] = [totals.presets[0].played, totals.presets[0].won].map(|count| count as usize);
        let puzzles = Dailies::of_puzzles(&self.lines("", Slot::DailyAnswers)).wins();
        let [levels, answers] = [Slot::Levels, Slot::Practice].map(|slot| self.lines("", slot).len());
        [played, won, totals.daily_wins, puzzles, levels, answers]
    }

    fn act(&self, act: u8, date: &str) {
        let append =
            |slot, line: &str| _ = self.store("", slot, &[self.lines("", slot), vec![line.into()]].concat());
        let mut tab = self.open("autostart");
        if act < 3 && tab.daily(date).game().turn().reveal.is_some() {
            return;
        }
        match act {
            0 | 3 => _ = tab.play_well(),
            1 | 4 => _ = tab.move_once(),
            2 => _ = tab.quit(),
            5 => _ = self.solve_daily(date),
            6 => _ = self.miss_daily(date),
            7 if !self.lines("", Slot::Levels).contains(&date[9..].into()) => {
                append(Slot::Levels, &date[9..])
            }
            _ => append(Slot::Practice, &format!("wrong {date}")),
        }
    }
}

proptest! {
    #![proptest_config(super::seeded::cases(60))]

    #[test]
    fn whatever_two_devices_do_nothing_goes_backwards_and_a_second_load_changes_nothing(
        acts in prop::collection::vec((0..2usize, 0..11u8, 1..4u8), 0..24),
    ) {
        let devices = [Browser::default(), Browser::default()];
        let mut files = Vec::new();
        for (device, act, date) in acts.into_iter().chain([(0, 10, 1), (1, 10, 1)]) {
            let (here, there) = (&devices[device], &devices[1 - device]);
            if act < 9 {
                here.act(act, &format!("2027-01-0{date}"));
                continue;
            }
            prop_assert!(!here.load(&here.file()));
            let least = [here.figures(), there.figures()];
            files.push(there.file());
            here.load(&there.file());
            prop_assert!(!here.load(&there.file()));
            prop_assert!(least.iter().all(|least| here.figures().iter().zip(least).all(|(now, least)| now >= least)));
        }
        prop_assert_eq!(devices[0].figures(), devices[1].figures());
        for old in files {
            prop_assert!(!devices[0].load(&old) && !devices[1].load(&old));
        }
    }
}

#[test]
fn a_streak_is_made_of_both_devices_days_and_a_win_outlasts_a_loss() {
    let (mut old, mut new) = (Tab::new(""), Tab::new(""));
    old.daily("2027-01-01").play_well().daily("2027-01-02").play_well();
    new.daily("2027-01-02").quit().daily("2027-01-03").play_well();
    new.browser.load(&old.browser.file());
    let totals = Statistics::of(Attempts(&new.lines(Slot::Attempts), &Default::default()), day("2027-01-03"));
    assert_eq!((totals.streak, totals.presets[0].played), (3, 3));
}

#[test]
fn a_hunt_goes_on_from_its_furthest_stage_and_once_finished_never_comes_back() {
    let (mut old, new) = (Tab::new("autostart"), Browser::default());
    let early = old
        .move_once()
        .send(Command::Cross(find_your_dogs::session::Who::Dogs, super::state("2")))
        .browser
        .file();
    new.load(&early);
    assert_eq!(new.lines("", Slot::Marks), old.lines(Slot::Marks));
    let mut tab = new.open("");
    assert_eq!(tab.save(), old.save());
    tab.move_once();
    assert!(!new.load(&early));
    old.browser.load(&new.file());
    assert_eq!(old.lines(Slot::Games), [tab.save()]);
    tab.quit().play_again();
    new.load(&early);
    old.browser.load(&new.file());
    assert!(tab.lines(Slot::Games).is_empty() && old.lines(Slot::Games).is_empty());
}

#[test]
fn it_holds_the_progress_of_this_copy_alone_and_moves_it_to_another() {
    let kept = ["find-your-dogs:/a/?seed=b#0", "ark:/a/ark/?", "find-your-dogs:learn:1:puzzles:week 3"];
    let left = [
        "find-your-dogs:/other/?#0",
        "find-your-dogs:/a/?seed=b&hunts=3#0",
        "find-your-dogs:/a/?puzzles=3#0:name-1",
        "find-your-dogs:student:1",
        "find-your-dogs:class:2",
        "battleships:seats-1",
        "bank:/a/?",
    ];
    let keys: Vec<_> = kept.iter().chain(&left).map(|name| key(name, "from a later version")).collect();
    let moved = loaded(&[], &SiteStorage { keys: &keys, folder: "/a/" }.save()).unwrap();
    assert_eq!(moved, kept.map(|name| key(&name.replace("/a/", "/dogs/"), "from a later version")));
}

#[test]
fn the_sample_opens_whole_however_it_was_saved() {
    let sample = include_str!("../samples/progress-v1.txt").trim();
    let keys = loaded(&[], sample).unwrap();
    assert!(
        ["find-your-dogs:/dogs/?#0", "battleships:", "ark:", "escape:"]
            .iter()
            .all(|start| keys.iter().any(|key| key.0.starts_with(start)))
    );
    let wrapped = sample.as_bytes().chunks(70).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>();
    assert_eq!(loaded(&[], &(wrapped.join("\r\n") + "\r\n")).unwrap(), keys);
    let browser = Browser::default();
    for (name, slot) in SLOTS {
        keys.iter().filter(|key| key.0 == name).for_each(|key| _ = browser.store("", slot, &key.1));
    }
    assert_eq!(browser.figures(), [1, 1, 1, 1, 1, 1]);
}

#[test]
fn a_damaged_or_foreign_file_is_refused_whole_with_its_cause() {
    let file = Tab::new("daily").play_well().browser.file();
    let mut intruder = Vec::new();
    ["find-your-dogs:learn:1:levels", "1", "find-your-dogs:student:1", "Eve"]
        .iter()
        .for_each(|text| write_text(&mut intruder, text));
    for (text, cause) in [
        (" \n".into(), "empty"),
        (file[..file.len() - 9].into(), "damaged"),
        (file.replacen('A', "B", 1), "damaged"),
        (file.replacen("fydp1", "fydp2", 1), "later version"),
        (r#"{ "findYourDogsClass": 1 }"#.into(), "not a progress file"),
        (Tab::new("").save(), "not a progress file"),
        (Format { title: "", prefix: "fydp", readers: &[|_| Some(())] }.seal(intruder), "damaged"),
    ] {
        assert!(loaded(&[], &text).unwrap_err().contains(cause), "{text}");
    }
}
