//! The teacher's own copy of the marks, as CSV or as a workbook.

mod platforms;

use super::report::{ClassReport, HandInRow, Unreadable};
use super::table::csv_of;
use super::term::Term;
use super::work::Work;
use crate::course::MistakeKind;
use catalogue::text;
use common::text::{BYTE_ORDER_MARK, inert, listed};
use rust_xlsxwriter::{Format, FormatAlign, Workbook, Worksheet, XlsxError};

const A4: u8 = 9;
/// In points, for three lines.
const HEADINGS_HEIGHT: u8 = 45;
/// In letters. Longer text wraps.
const WIDEST_COLUMN: usize = 40;

#[derive(Clone)]
enum Cell {
    Text(String),
    Number(Option<f64>),
}

/// The first is the headings.
type Rows = Vec<Vec<Cell>>;

fn words(text: impl Into<String>) -> Cell {
    Cell::Text(text.into())
}

impl ClassReport<'_> {
    /// A row for each hand-in, and then one for each code that can't be read. New columns go last.
    pub fn csv(&self) -> String {
        csv(&self.rows())
    }

    fn rows(&self) -> Rows {
        let before =
            [text!("column.name"), text!("column.assignment"), text!("column.score"), text!("column.done")];
        let counts =
            [text!("column.set"), text!("column.won"), text!("column.assisted"), text!("column.mistakes")];
        let after =
            [text!("column.settings"), text!("column.notes"), text!("column.code"), text!("column.id")];
        let headings: Vec<_> =
            [&before[..], &counts, &MistakeKind::ALL.map(MistakeKind::title), &after].concat();
        let unreadable = |Unreadable { place, name, text, .. }: &Unreadable| {
            let mut row = vec![words(""); headings.len()];
            row[0] = words(name.clone().unwrap_or_default());
            row[headings.len() - 3] = words(format!("{place}: {text}"));
            row
        };
        let rows = self.students.iter().map(HandInRow::cells).chain(self.unreadable.iter().map(unreadable));
        [headings.iter().copied().map(words).collect()].into_iter().chain(rows).collect()
    }
}

impl HandInRow<'_> {
    fn cells(&self) -> Vec<Cell> {
        let marked = self.marked;
        let made = |mistake| marked.mistakes.iter().find(|it| it.mistake == mistake).map_or(0, |it| it.count);
        let counts = [marked.done, marked.set, marked.won, marked.assisted, marked.mistake_count()];
        let counts = counts
            .into_iter()
            .chain(MistakeKind::ALL.map(made))
            .map(|count| Cell::Number(Some(count as f64)));
        let notes = listed(self.concerns.iter().map(|concern| &concern.text), " ");
        let before =
            [words(self.student), words(&marked.assignment), Cell::Number(marked.score.map(f64::from))];
        let after = [&*marked.settings, &notes, &marked.code, self.id.unwrap_or_default()].map(words);
        before.into_iter().chain(counts).chain(after).collect()
    }
}

impl Term<'_> {
    pub fn csv(&self) -> String {
        csv(&self.rows())
    }

    fn rows(&self) -> Rows {
        let titles = self
            .assignments
            .iter()
            .map(|title| if title.is_empty() { text!("class.untitled") } else { title });
        let headings = [text!("column.name"), text!("column.id")]
            .into_iter()
            .chain(titles)
            .chain([text!("column.total")]);
        let rows = self.students.iter().map(|student| {
            let scores =
                self.assignments.iter().map(|title| student.scores[&**title]).chain([Some(student.total)]);
            let whose = [student.name, student.id.unwrap_or_default()].map(words);
            whose
                .into_iter()
                .chain(scores.map(|score| Cell::Number(score.map(|score| score.number()))))
                .collect()
        });
        [headings.map(words).collect()].into_iter().chain(rows).collect()
    }
}

impl Work {
    /// A sheet for one assignment. With none named, a sheet for the term comes before one for each.
    pub fn workbook(&self, title: Option<&str>) -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        let mut names = Vec::new();
        let mut add = |title: &str, rows: &Rows| {
            names.push(sheet_name(title, &names));
            write_sheet(workbook.add_worksheet().set_name(&names[names.len() - 1])?, rows)
        };
        if title.is_none() {
            add(text!("class.term"), &self.term().rows())?;
        }
        for (position, own) in self.assignments.iter().enumerate() {
            let report = title.is_none_or(|title| title == own).then(|| self.report(Some(own)));
            if let Some(report) = report.filter(|report| !report.students.is_empty()) {
                add(self.title(position), &for_paper(report))?;
            }
        }
        workbook.save_to_buffer()
    }
}

/// Without the codes, the settings and the mistakes that nobody made.
fn for_paper(report: ClassReport) -> Rows {
    let mut rows = ClassReport { unreadable: Vec::new(), ..report }.rows();
    let width = rows[0].len();
    let is_made = |column: &usize| rows.iter().any(|row| matches!(row[*column], Cell::Number(Some(1.0..))));
    let mistakes = (width - 4 - MistakeKind::ALL.len()..width - 4).filter(is_made);
    let kept: Vec<_> = [0, width - 1].into_iter().chain(2..8).chain(mistakes).chain([width - 3]).collect();
    rows.iter_mut().for_each(|row| *row = kept.iter().map(|&column| row[column].clone()).collect());
    rows
}

fn csv(rows: &Rows) -> String {
    let cell = |cell: &Cell| match cell {
        Cell::Text(text) => inert(text),
        Cell::Number(number) => listed(number, ""),
    };
    format!("{BYTE_ORDER_MARK}{}", csv_of(rows.iter().map(|row| row.iter().map(cell)), ','))
}

fn write_sheet(sheet: &mut Worksheet, rows: &Rows) -> Result<(), XlsxError> {
    // The format keeps text from becoming a number or a formula when its cell is edited.
    let text = Format::new().set_num_format("@").set_text_wrap().set_align(FormatAlign::Top);
    let (heading, number) = (text.clone().set_bold(), Format::new().set_align(FormatAlign::Top));
    let mut widths = vec![0; rows[0].len()];
    for (cells, row) in rows.iter().zip(0..) {
        for ((cell, width), column) in cells.iter().zip(&mut widths).zip(0..) {
            match cell {
                Cell::Text(words) => {
                    sheet.write_string_with_format(
                        row,
                        column,
                        words,
                        if row == 0 { &heading } else { &text },
                    )?;
                    let longest_word = words.split(' ').map(|word| word.chars().count()).max();
                    *width = (*width).max(if row == 0 {
                        longest_word.unwrap_or(0)
                    } else {
                        words.chars().count()
                    });
                }
                Cell::Number(Some(value)) => {
                    _ = sheet.write_number_with_format(row, column, *value, &number)?
                }
                Cell::Number(None) => {}
            }
        }
    }
    for (width, column) in widths.into_iter().zip(0..) {
        sheet.set_column_width(column, width.clamp(6, WIDEST_COLUMN) as f64 + 2.0)?;
    }
    sheet.set_row_height(0, HEADINGS_HEIGHT)?;
    sheet.set_paper_size(A4).set_landscape().set_print_fit_to_pages(1, 0).set_print_gridlines(true);
    sheet.set_header("&A").set_repeat_rows(0, 0)?.set_freeze_panes(1, 1).map(drop)
}

/// Excel allows 31 characters, forbids some, and takes no name twice.
fn sheet_name(title: &str, taken: &[String]) -> String {
    let plain = title.replace(['[', ']', ':', '*', '?', '/', '\\', '\''], " ");
    let mut units = 0;
    let fits = |letter: &char| {
        units += letter.len_utf16();
        units <= 25
    };
    let name: String = plain.trim().chars().take_while(fits).collect();
    let is_free = !["", "history"].contains(&&*name.to_lowercase())
        && taken.iter().all(|it| it.to_lowercase() != name.to_lowercase());
    if is_free { name } else { format!("{name} ({})", taken.len()) }
}
