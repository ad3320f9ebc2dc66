//! A table with a student in each row: what kind it is, and which columns say who they are.

use super::students::{Identity, Key};
use super::table::Table;
use unicode_normalization::UnicodeNormalization;

/// A title may stand above the headings.
const MOST_ROWS_ABOVE: usize = 10;
/// With one column, none splits "Lee, Ann". So the least likely in a name comes first.
const DELIMITERS: [char; 3] = ['\t', ';', ','];

// Headings, in lower case and without accents, spaces or punctuation.
const FULL_NAME: &str = "name names fullname student students studentname studentsname yourname yourfullname \
    whatisyourname learner pupil nombrecompleto nombreyapellidos estudiante alumno nomcomplet etudiant eleve \
    vollstandigername 姓名 全名 学生";
const GIVEN_NAME: &str =
    "firstname firstnames first givenname givennames forename forenames nombre prenom vorname 名";
const FAMILY_NAME: &str = "lastname last surname familyname apellido apellidos nom nomdefamille nachname 姓";
const ID: &str = "id studentid idnumber studentnumber studentno studentidnumber yourstudentid number matricule \
    matrikelnummer idnummer numerodeid numerodidentification numerodeestudiante numerodetudiant 学号 sisuserid";
/// Students may type these for their ID too.
const LOGIN: &str = "username userid login loginid sisloginid netid";
/// Rows of a list that are nobody.
const NOT_NAMES: &str = "total totals average studenttest teststudent pointspossible";

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Plain,
    /// The columns of Moodle's grading worksheet. The maximum grade follows the grade.
    Worksheet {
        grade: usize,
        online_text: Option<usize>,
        feedback: Option<usize>,
    },
    /// The last of the student's columns in Canvas's gradebook.
    Gradebook {
        section: usize,
    },
    /// Moodle's report on a SCORM activity, which lists the teachers too.
    Interactions,
}

pub struct List {
    pub table: Table,
    pub layout: Layout,
    /// The row of headings.
    pub header: usize,
    /// Joined in this order.
    names: Vec<usize>,
    ids: Vec<usize>,
}

impl List {
    pub fn read(text: &str) -> Option<Self> {
        let start = &text[..text.char_indices().nth(10_000).map_or(text.len(), |(end, _)| end)];
        let width_with = |delimiter| {
            let table = Table::read(start, delimiter)?;
            Some((table.rows[header_of(&table)?].len(), delimiter))
        };
        let (_, delimiter) =
            DELIMITERS.into_iter().rev().filter_map(width_with).max_by_key(|found| found.0)?;
        let table = Table::read(text, delimiter)?;
        let header = header_of(&table)?;
        let layout = worksheet(&table, header).unwrap_or_else(|| other_layout(&table, header));
        let columns = |headings| columns_of(&table, header, headings);
        let first = |headings| columns(headings).first().copied();
        let mut names: Vec<_> = match (first(GIVEN_NAME), first(FAMILY_NAME), first(FULL_NAME)) {
            (Some(given), Some(family), _) => vec![given, family],
            // Beside a given name, "Name" is the family name, and the other way round.
            (given, family, Some(name)) if plain(table.cell(header, name)) == "name" => {
                [given, Some(name), family].into_iter().flatten().collect()
            }
            (given, family, full) => full.or(given).or(family).into_iter().collect(),
        };
        let mut ids = [columns(ID), columns(LOGIN)].concat();
        match layout {
            // Its headings are in the teacher's language. Where marking is blind, it has no names.
            Layout::Worksheet { grade, .. } => names = vec![usize::from(grade > 2)],
            // Canvas's own number comes first, and the institution's ID after it.
            Layout::Gradebook { .. } => ids.retain(|&column| table.cell(header, column) != "ID"),
            _ => {}
        }
        Some(Self { table, layout, header, names, ids })
    }

    pub fn has_names(&self) -> bool {
        !self.names.is_empty()
    }

    pub fn column(&self, heading: &str) -> Option<usize> {
        self.table.rows[self.header].iter().position(|cell| cell.text == heading)
    }

    /// Each with its row.
    pub fn students(&self) -> impl Iterator<Item = (usize, Identity)> {
        let is_student = |(_, identity): &(usize, Identity)| {
            let is_label = [NOT_NAMES, FULL_NAME].iter().any(|labels| is_among(labels, &identity.name));
            (!identity.name.is_empty() || !identity.keys.is_empty()) && !is_label
        };
        let is_header_again = |row: &usize| self.table.cell(*row, 0) == self.table.cell(self.header, 0);
        let rows = (self.header + 1..self.table.rows.len())
            .filter(move |row| !is_header_again(row) || self.table.cell(*row, 0).is_empty());
        rows.map(|row| (row, self.identity_in(row))).filter(is_student)
    }

    fn identity_in(&self, row: usize) -> Identity {
        let cell = |column: &usize| without_apostrophe(self.table.cell(row, *column));
        let words: Vec<_> = self.names.iter().flat_map(|column| cell(column).split_whitespace()).collect();
        let ids = self.ids.iter().map(cell).filter(|id| !["", "-"].contains(id)).map(|id| Key::Id(id.into()));
        let mail = self.table.rows[row]
            .iter()
            .find(|cell| is_address(&cell.text))
            .map(|cell| Key::Mail(cell.text.clone()));
        let number = match self.layout {
            Layout::Worksheet { .. } => number_in(self.table.cell(row, 0)),
            Layout::Gradebook { .. } => self.column("ID").and_then(|column| number_in(cell(&column))),
            _ => None,
        };
        let keys = ids.chain(mail).chain(number.map(|number| Key::Number(number.into()))).collect();
        Identity { name: words.join(" "), keys }
    }
}

fn header_of(table: &Table) -> Option<usize> {
    (0..table.rows.len().min(MOST_ROWS_ABOVE)).find(|&row| {
        let cells = || table.rows[row].iter().map(|cell| &*cell.text);
        let names_a_student =
            [FULL_NAME, GIVEN_NAME, FAMILY_NAME].iter().any(|it| cells().any(|cell| is_among(it, cell)));
        // A form may collect only addresses.
        let has_address = cells().count() > 1 && cells().any(|cell| is_among("email emailaddress", cell));
        let is_title = cells().filter(|cell| !cell.is_empty()).count() == 1
            && table
                .rows
                .get(row + 1)
                .is_some_and(|next| next.iter().any(|cell| is_among(FULL_NAME, &cell.text)));
        (names_a_student || has_address || worksheet(table, row).is_some())
            && !is_title
            && !cells().any(|cell| cell.contains("fydh"))
    })
}

/// Known by its shape: "Participant 5", a maximum that is the same in each row, and headings like "Last modified (grade)".
fn worksheet(table: &Table, header: usize) -> Option<Layout> {
    let headings = &table.rows[header];
    let dates: Vec<_> =
        (0..headings.len()).filter(|&column| headings[column].text.ends_with([')', '）'])).collect();
    let mut rows = (header + 1..table.rows.len())
        .filter(|&row| table.rows[row].len() > 1 && !table.cell(row, 0).is_empty());
    // The last may be cut short, where only the start of the file has been read.
    let sample: Vec<_> = rows
        .by_ref()
        .take(3)
        .filter(|&row| table.rows[row].len() > dates.last().copied().unwrap_or(0))
        .collect();
    let is_participant = |row: &usize| {
        let identifier = table.cell(*row, 0);
        number_in(identifier).is_some_and(|number| identifier.len() > number.len() + 3)
    };
    let is_maximum = |column: &usize| {
        let first = table.cell(sample[0], *column);
        number_of(first).is_some() && sample.iter().all(|&row| table.cell(row, *column) == first)
    };
    let (&first_date, &graded) = dates.first().zip(dates.last())?;
    (!sample.is_empty() && sample.iter().all(is_participant)).then_some(())?;
    Some(Layout::Worksheet {
        grade: (2..first_date).rfind(is_maximum)? - 1,
        online_text: (graded > first_date + 1).then_some(first_date + 1),
        feedback: (headings.len() > graded + 1).then_some(graded + 1),
    })
}

fn other_layout(table: &Table, header: usize) -> Layout {
    let headings: Vec<_> = table.rows[header].iter().map(|cell| &*cell.text).collect();
    let is_canvas =
        headings.starts_with(&["Student", "ID"]) || headings.starts_with(&["LastName", "FirstName", "ID"]);
    match headings.iter().position(|heading| *heading == "Section") {
        Some(section) if is_canvas => Layout::Gradebook { section },
        _ if headings.iter().any(|heading| heading.ends_with(" 0")) => Layout::Interactions,
        _ => Layout::Plain,
    }
}

fn columns_of(table: &Table, header: usize, headings: &str) -> Vec<usize> {
    (0..table.rows[header].len()).filter(|&column| is_among(headings, table.cell(header, column))).collect()
}

fn is_among(headings: &str, text: &str) -> bool {
    text.len() < 100
        && headings.split_whitespace().any({
            let text = plain(text);
            move |heading| heading == text
        })
}

/// As in "Apellido(s)" or "Name (required)", what is in brackets is left off.
fn plain(heading: &str) -> String {
    let words = heading.split('(').next().unwrap_or_default();
    words.nfkd().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn is_address(text: &str) -> bool {
    !text.contains(char::is_whitespace)
        && text.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
}

/// The digits that a text ends with.
fn number_in(text: &str) -> Option<&str> {
    text.rsplit(|letter: char| !letter.is_ascii_digit()).next().filter(|digits| !digits.is_empty())
}

/// With a point or a comma before its decimals.
pub fn number_of(text: &str) -> Option<f64> {
    text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// Spreadsheets put one before an ID with leading zeros, and before text that looks like a formula. Some write ="007".
fn without_apostrophe(text: &str) -> &str {
    let is_guarded = |rest: &&str| !rest.starts_with(char::is_alphabetic);
    let as_formula = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    text.strip_prefix('\'').filter(is_guarded).or(as_formula).unwrap_or(text)
}
