//! A CSV file, which can be written back with some cells changed and every other byte as it was.

use csv_core::{ReadFieldResult, ReaderBuilder};
use std::ops::Range;

/// More would be no class's table.
pub const MOST_CELLS: usize = 500_000;

pub struct Table {
    pub text: String,
    delimiter: char,
    pub rows: Vec<Vec<Cell>>,
}

pub struct Cell {
    /// Without the spaces around it.
    pub text: String,
    /// In the file, with any quotes.
    range: Range<usize>,
}

/// A part of the file, and what takes its place.
pub type Edit = (Range<usize>, String);

impl Table {
    /// There is none past the limit.
    pub fn read(text: &str, delimiter: char) -> Option<Self> {
        let mut reader = ReaderBuilder::new().delimiter(delimiter as u8).build();
        let (mut rows, mut row) = (Vec::new(), Vec::new());
        let mut field = vec![0; text.len() + 1];
        let (mut start, mut read, mut written) = (0, 0, 0);
        for _ in 0..MOST_CELLS {
            let (result, more_read, more_written) =
                reader.read_field(&text.as_bytes()[read..], &mut field[written..]);
            (read, written) = (read + more_read, written + more_written);
            match result {
                ReadFieldResult::Field { record_end } => {
                    // What was read ends with the delimiter or the line break, unless the file has ended.
                    let range = start..read - more_read.min(1);
                    row.push(Cell { text: String::from_utf8_lossy(&field[..written]).trim().into(), range });
                    (start, written) = (read, 0);
                    rows.extend(record_end.then(|| std::mem::take(&mut row)));
                }
                ReadFieldResult::End => return Some(Self { text: text.into(), delimiter, rows }),
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            }
        }
        None
    }

    /// Empty where the row is shorter.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| &cell.text)
    }

    /// The first with this heading, in any case.
    pub fn column(&self, header: usize, heading: &str) -> Option<usize> {
        self.rows[header].iter().position(|cell| cell.text.eq_ignore_ascii_case(heading))
    }

    pub fn replacing(&self, row: usize, column: usize, text: &str) -> Edit {
        match self.rows[row].get(column) {
            Some(cell) => (cell.range.clone(), self.written(text)),
            None => self.adding_after(row, column - 1, text),
        }
    }

    pub fn adding_after(&self, row: usize, column: usize, text: &str) -> Edit {
        let last = column.min(self.rows[row].len() - 1);
        let end = self.rows[row][last].range.end;
        (end..end, self.delimiter.to_string().repeat(column - last + 1) + &self.written(text))
    }

    pub fn edited(&self, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut text, mut copied) = (String::new(), 0);
        for (range, new) in edits {
            text.extend([&self.text[copied..range.start], &new]);
            copied = range.end;
        }
        text + &self.text[copied..]
    }

    /// As a cell of this table. The writer would quote an empty one, taking it for a whole row.
    fn written(&self, text: &str) -> String {
        if text.is_empty() {
            String::new()
        } else {
            csv_of([[text]], self.delimiter).trim_end_matches('\n').into()
        }
    }
}

pub fn csv_of(rows: impl IntoIterator<Item: IntoIterator<Item: AsRef<[u8]>>>, delimiter: char) -> String {
    const IN_MEMORY: &str = "text can be written to memory";
    // Excel splits on the computer's own separator, so a cell that holds the other one is quoted too. Naming it as
    // the sign of a comment has that effect.
    let other = if delimiter == ';' { b',' } else { b';' };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter as u8)
        .comment(Some(other))
        .flexible(true)
        .from_writer(Vec::new());
    rows.into_iter().for_each(|row| writer.write_record(row).expect(IN_MEMORY));
    String::from_utf8(writer.into_inner().expect(IN_MEMORY)).expect(IN_MEMORY)
}

/// With a point or a comma before its decimals.
pub fn number_of(text: &str) -> Option<f64> {
    text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}
