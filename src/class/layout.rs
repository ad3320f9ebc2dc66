//! Which platform's table a list is, and where that keeps its grades.

use super::table::{Table, number_of};

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Plain,
    Worksheet(Worksheet),
    /// Canvas's gradebook: the column of its own number for a student, and the last of the student's columns.
    Gradebook {
        number: usize,
        section: usize,
    },
    /// Moodle's report on a SCORM activity, which lists the teachers too.
    Interactions,
}

/// The columns of Moodle's grading worksheet.
#[derive(Clone, Copy, PartialEq)]
pub struct Worksheet {
    pub identifier: usize,
    pub grade: usize,
    pub maximum: usize,
    pub online_text: Option<usize>,
    pub feedback: Option<usize>,
}

impl Layout {
    /// If that row is the headings.
    pub fn of(table: &Table, header: usize) -> Self {
        let column = |heading| table.column(header, heading);
        let in_english = || {
            Some(Worksheet {
                identifier: column("Identifier")?,
                grade: column("Grade")?,
                maximum: column("Maximum Grade")?,
                online_text: column("Online text"),
                feedback: column("Feedback comments"),
            })
        };
        let is_canvas = column("Student").or(column("LastName")).is_some();
        match (in_english().or_else(|| by_its_shape(table, header)), column("ID").zip(column("Section"))) {
            (Some(worksheet), _) => Self::Worksheet(worksheet),
            (_, Some((number, section))) if is_canvas => Self::Gradebook { number, section },
            _ if table.rows[header].iter().any(|heading| heading.text.ends_with(" 0")) => Self::Interactions,
            _ => Self::Plain,
        }
    }
}

/// In any language, a worksheet has "Participant 5", then a grade, then a maximum that is the same in each row, and then
/// two headings like "Last modified (grade)".
fn by_its_shape(table: &Table, header: usize) -> Option<Worksheet> {
    let headings = &table.rows[header];
    let dates: Vec<_> = (0..headings.len()).filter(|&it| headings[it].text.ends_with([')', '）'])).collect();
    let (&first_date, &last_date) = dates.first().zip(dates.last())?;
    let is_whole = |row: &usize| table.rows[*row].len() > last_date && !table.cell(*row, 0).is_empty();
    let sample: Vec<_> = (header + 1..table.rows.len()).filter(is_whole).take(3).collect();
    let is_participant = |row: &usize| {
        let identifier = table.cell(*row, 0);
        number_in(identifier).is_some_and(|number| identifier.len() > number.len() + 3)
    };
    let is_maximum = |column: &usize| {
        let first = table.cell(sample[0], *column);
        number_of(first).is_some() && sample.iter().all(|&row| table.cell(row, *column) == first)
    };
    (!sample.is_empty() && sample.iter().all(is_participant)).then_some(())?;
    let maximum = (2..first_date).rfind(is_maximum)?;
    Some(Worksheet {
        identifier: 0,
        grade: maximum - 1,
        maximum,
        online_text: (last_date > first_date + 1).then_some(first_date + 1),
        feedback: (headings.len() > last_date + 1).then_some(last_date + 1),
    })
}

/// The digits that a text ends with.
pub fn number_in(text: &str) -> Option<&str> {
    text.rsplit(|letter: char| !letter.is_ascii_digit()).next().filter(|digits| !digits.is_empty())
}
