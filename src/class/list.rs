//! A table with a student in each row: which columns say who they are.

use super::layout::{Layout, number_in};
use super::students::{Identity, Key};
use super::table::Table;
use common::lines::printable;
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
const NOT_NAMES: &str = "total totals average";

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
        let layout = Layout::of(&table, header);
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
            // Its headings may be in any language. Where marking is blind, it has no names.
            Layout::Worksheet(sheet) => {
                ids.retain(|&column| column != sheet.identifier);
                names.extend(names.is_empty().then_some(usize::from(sheet.grade > 2)));
            }
            // Canvas's own number comes first, and the institution's ID after it.
            Layout::Gradebook { number, .. } => ids.retain(|&column| column != number),
            _ => {}
        }
        Some(Self { table, layout, header, names, ids })
    }

    pub fn has_names(&self) -> bool {
        !self.names.is_empty()
    }

    pub fn column(&self, heading: &str) -> Option<usize> {
        self.table.column(self.header, heading)
    }

    /// Each with its row.
    pub fn students(&self) -> impl Iterator<Item = (usize, Identity)> {
        let is_student = |(_, Identity { name, keys }): &(usize, Identity)| match self.layout {
            // Canvas has rows about the assignments, and one for a teacher who is trying the course.
            Layout::Gradebook { .. } => {
                keys.iter().any(|key| matches!(key, Key::Number(_)))
                    && !is_among("studenttest teststudent", name)
            }
            _ => !keys.is_empty() || (name.contains(char::is_alphanumeric) && !is_among(NOT_NAMES, name)),
        };
        let is_header_again = |row: &usize| self.table.cell(*row, 0) == self.table.cell(self.header, 0);
        let rows = (self.header + 1..self.table.rows.len())
            .filter(move |row| !is_header_again(row) || self.table.cell(*row, 0).is_empty());
        rows.map(|row| (row, self.identity_in(row))).filter(is_student)
    }

    fn identity_in(&self, row: usize) -> Identity {
        let cell = |column: &usize| as_typed(self.table.cell(row, *column));
        let words: Vec<_> = self.names.iter().flat_map(|column| cell(column).split_whitespace()).collect();
        let ids = self
            .ids
            .iter()
            .map(cell)
            .filter(|id| id.contains(char::is_alphanumeric))
            .map(|id| Key::Id(printable(id)));
        let mail = self.table.rows[row]
            .iter()
            .find(|cell| is_address(&cell.text))
            .map(|cell| Key::Mail(printable(&cell.text)));
        let number = match self.layout {
            Layout::Worksheet(sheet) => number_in(cell(&sheet.identifier)),
            Layout::Gradebook { number, .. } => number_in(cell(&number)),
            _ => None,
        };
        let keys = ids.chain(mail).chain(number.map(|number| Key::Number(number.into()))).collect();
        Identity { name: printable(&words.join(" ")), keys }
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
        (names_a_student || has_address || matches!(Layout::of(table, row), Layout::Worksheet(_)))
            && !is_title
            && !cells().any(|cell| cell.contains("fydh"))
    })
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

/// Spreadsheets write '007 or ="007" to keep an ID's zeros, guard a formula the same way, and may turn 17 into 17.0.
fn as_typed(text: &str) -> &str {
    let whole =
        text.split_once('.').filter(|(_, decimals)| ["0", "00"].contains(decimals)).map(|(whole, _)| whole);
    let is_guarded = |rest: &&str| !rest.starts_with(char::is_alphabetic);
    let as_formula = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    text.strip_prefix('\'').filter(is_guarded).or(as_formula).or(whole).unwrap_or(text)
}
