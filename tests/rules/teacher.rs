//! Students' codes, and a teacher who collects them.

use super::tab::{Tab, hand_in};
use super::*;
use find_your_dogs::class::{Class, ClassRecord, Work};
use find_your_dogs::course::HandIn;
use std::sync::atomic::{AtomicUsize, Ordering};

pub const SET: &str = "assignment=Week 3&hunts=1&calls-to-win=1&calls-to-lose=1&autostart";

pub fn careful(name: &str, seed: &str) -> String {
    Tab::new(&format!("{SET}&seed={seed}")).play_well().hand_in(name, SET)
}

/// Calls into a state that the silence in WA has ruled out.
pub fn careless(name: &str, seed: &str) -> String {
    let query = format!("{SET}&start=1,5,6");
    Tab::new(&format!("{query}&seed={seed}")).play("call 2").hand_in(name, &query)
}

/// A new attempt that scores 0 or 100. An ID may follow the name, as in "Ann #007".
pub fn week(number: u8, author: &str, score: u8) -> String {
    static ATTEMPTS: AtomicUsize = AtomicUsize::new(0);
    let attempt = format!("a{}", ATTEMPTS.fetch_add(1, Ordering::Relaxed));
    let query = format!("{SET}&assignment=Week {number}&start=1,5,6");
    let mut tab = Tab::new(&format!("{query}&seed={attempt}"));
    let record = if score == 0 { tab.play("call 2") } else { tab.play_well() }.stored();
    let (name, id) = author.split_once(" #").unwrap_or((author, ""));
    HandIn { id: id.into(), attempt, ..hand_in(name, &query, &record).unwrap() }.code()
}

pub fn mail(from: &str, body: &str) -> String {
    format!("From: {from}\nMIME-Version: 1.0\n\n{body}\n")
}

pub fn work_of(text: impl AsRef<[u8]>) -> Work {
    Teacher::default().open("chat.txt", text).work()
}

#[derive(Default)]
pub struct Teacher(pub Class);

impl Teacher {
    pub fn open(&mut self, path: &str, content: impl AsRef<[u8]>) -> &mut Self {
        let reading = self.0.read(path, content.as_ref(), false).unwrap();
        reading.new.iter().for_each(|record| _ = self.add(record));
        self
    }

    /// By way of its stored form.
    pub fn add(&mut self, record: &ClassRecord) -> &mut Self {
        self.0.add(ClassRecord::of_line(&record.line()));
        while self.0.mark_next(&mut solvers().borrow_mut()) {}
        self
    }

    pub fn work(&self) -> Work {
        self.0.work()
    }

    /// Each student's row, as in "Ann (007): 100 -".
    pub fn term(&self) -> Vec<String> {
        let work = self.work();
        let term = work.term();
        let rows = term.students.iter().map(|student| {
            let score =
                |title: &String| student.scores[&**title].map_or("-".into(), |score| score.to_string());
            let id = student.id.map(|id| format!(" ({id})")).unwrap_or_default();
            format!(
                "{}{id}: {}",
                student.name,
                term.assignments.iter().map(score).collect::<Vec<_>>().join(" ")
            )
        });
        rows.collect()
    }

    /// Whose work each is about.
    pub fn doubts(&self) -> Vec<String> {
        self.work().overview().doubts.into_iter().map(|doubt| doubt.notice.whose).collect()
    }

    /// Presses a button of the first doubt.
    pub fn settle(&mut self, label: &str) -> &mut Self {
        let actions = self.work().overview().doubts.remove(0).notice.actions;
        self.add(
            &actions
                .iter()
                .find(|action| action.label == label)
                .unwrap_or_else(|| panic!("{actions:?}"))
                .record,
        )
    }

    pub fn skipped(&self) -> Vec<String> {
        self.work().report(None).skipped.iter().map(|skipped| skipped.to_string()).collect()
    }

    pub fn refusal(&self, path: &str, content: impl AsRef<[u8]>) -> String {
        self.0.read(path, content.as_ref(), false).err().expect("it is refused").to_string()
    }
}
