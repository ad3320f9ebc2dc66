//! The report as CSV, for a spreadsheet.

use super::{ClassReport, Student, Unreadable};
use crate::course::MistakeKind;
use catalogue::text;
use common::text::{BYTE_ORDER_MARK, inert, listed};

impl ClassReport {
    /// A row for each student, and then one for each code that can't be read.
    pub fn csv(&self) -> String {
        let counts = [
            text!("column.score"),
            text!("column.done"),
            text!("column.set"),
            text!("column.won"),
            text!("column.assisted"),
            text!("column.mistakes"),
        ];
        let counts: Vec<_> =
            counts.into_iter().chain(MistakeKind::ALL.map(MistakeKind::title)).map(cell).collect();
        let unreadable = |Unreadable { place, name, text }: &Unreadable| {
            let notes = format!("{place}: {text}");
            row(
                [name.as_deref().unwrap_or_default(), ""],
                vec![String::new(); counts.len()],
                ["", &notes, ""],
            )
        };
        let heading = row(
            [text!("column.name"), text!("column.assignment")],
            counts.clone(),
            [text!("column.settings"), text!("column.notes"), text!("column.code")],
        );
        let rows = self.students.iter().map(student_row).chain(self.unreadable.iter().map(unreadable));
        format!("{BYTE_ORDER_MARK}{heading}{}", listed(rows, ""))
    }
}

fn student_row(student: &Student) -> String {
    let Student { name, assignment, score, done, set, won, assisted, settings, code, .. } = student;
    let made = |mistake| student.mistakes.iter().find(|it| it.mistake == mistake).map_or(0, |it| it.count);
    let counts =
        [*done, *set, *won, *assisted, student.mistake_count()].into_iter().chain(MistakeKind::ALL.map(made));
    let numbers = [listed(score, "")].into_iter().chain(counts.map(|count| count.to_string()));
    let notes = listed(student.concerns.iter().map(|concern| &concern.text), " ");
    row([name, assignment], numbers.collect(), [settings, &notes, code])
}

fn row(before: [&str; 2], numbers: Vec<String>, after: [&str; 3]) -> String {
    listed(before.map(cell).into_iter().chain(numbers).chain(after.map(cell)), ",") + "\n"
}

fn cell(text: &str) -> String {
    let text = inert(text);
    if text.contains([',', ';', '"', '\t', '\r', '\n']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
