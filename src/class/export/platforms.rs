//! Moodle's worksheet and Canvas's gradebook, given back with the marks in them and nothing else changed.

use crate::class::layout::{Layout, Worksheet};
use crate::class::record::Skipped;
use crate::class::students::{Key, Owner};
use crate::class::table::number_of;
use crate::class::term::Score;
use crate::class::work::{Entry, ListFile, Work};
use catalogue::text;
use common::lines::printable;
use common::text::{inert, listed};
use rustc_hash::{FxHashMap, FxHashSet};

impl Work {
    /// The assignment that a worksheet is for: the one that most of its participants' own work is for, or the only one.
    pub(in crate::class) fn assignment_of(&self, file: &ListFile) -> Option<usize> {
        matches!(file.list.layout, Layout::Worksheet(_)).then_some(())?;
        let mut counts = vec![(0, 0); self.assignments.len()];
        for entry in self.entries_through(file) {
            let (in_its_rows, anywhere) = &mut counts[entry.assignment];
            *in_its_rows += usize::from(entry.place.starts_with(&file.file));
            *anywhere += 1;
        }
        let most = counts.iter().max()?;
        let mut likeliest = (0..counts.len()).filter(|&assignment| counts[assignment] == *most);
        likeliest.next().filter(|_| likeliest.next().is_none())
    }

    /// The rows of worksheets that get no grade, because their code is for another assignment.
    pub(in crate::class) fn for_other_assignments(&self) -> Vec<Skipped> {
        let attempts = self.attempts();
        let mut rows = Vec::new();
        for (file, assignment) in self.lists.iter().filter_map(|file| Some((file, self.assignment_of(file)?)))
        {
            let is_stray = |entry: &&Entry| !attempts.contains_key(&(&entry.owner, assignment));
            rows.extend(self.entries_through(file).filter(is_stray).map(|entry| Skipped {
                place: entry.place.clone(),
                sender: entry.sender.as_ref().map(|sender| sender.identity.label()),
                text: text!(
                    "class.other-assignment",
                    own = self.title(entry.assignment),
                    wanted = self.title(assignment)
                ),
            }));
        }
        rows
    }

    /// Those that came in a worksheet's rows, or in its participants' folders.
    fn entries_through(&self, file: &ListFile) -> impl Iterator<Item = &Entry> {
        let keys = file.list.students().flat_map(|(_, identity)| identity.keys);
        let numbers: FxHashSet<_> = keys.filter(|key| matches!(key, Key::Number(_))).collect();
        self.entries.iter().filter(move |entry| {
            entry.sender.iter().flat_map(|sender| &sender.identity.keys).any(|key| numbers.contains(key))
        })
    }

    /// `list` is its position among the lists. Without a title, it must be plain which assignment it is for.
    pub fn worksheet(&self, list: usize, title: Option<&str>) -> Result<String, String> {
        let file = self.lists.get(list).ok_or(text!("class.no-worksheet"))?;
        let Layout::Worksheet(Worksheet { grade, maximum, feedback, .. }) = file.list.layout else {
            return Err(text!("class.no-worksheet").into());
        };
        let named = title.and_then(|title| self.assignments.iter().position(|known| known == title));
        let titles = || listed((0..self.assignments.len()).map(|assignment| self.title(assignment)), ", ");
        let assignment = named.or(self.assignment_of(file)).ok_or_else(|| match self.assignments.len() {
            0 => text!("collect.nothing").into(),
            _ => text!("class.which-assignment", assignments = titles()),
        })?;
        let (table, mut edits) = (&file.list.table, Vec::new());
        for (row, entry) in self.counting_in(file, assignment) {
            let Some(score) = entry.score else { continue };
            let maximum = table.cell(row, maximum);
            number_of(maximum)
                .ok_or_else(|| text!("class.bad-maximum", row = row + 1, maximum = printable(maximum)))?;
            edits.push(table.replacing(row, grade, &scaled(score, maximum)));
            if let Some(column) = feedback {
                // The teacher's own words stay, and an earlier line of ours goes.
                let own =
                    table.cell(row, column).split(text!("class.feedback-from")).next().unwrap_or_default();
                edits.push(
                    table.replacing(
                        row,
                        column,
                        format!("{} | {}", own.trim_end_matches([' ', '|']), feedback_on(entry, score))
                            .trim_start_matches([' ', '|']),
                    ),
                );
            }
        }
        Ok(table.edited(edits))
    }

    /// A column that Canvas has for an assignment is filled in. Any other assignment gets a new one, out of 100.
    pub fn gradebook(&self, list: usize) -> Option<String> {
        let file = self.lists.get(list)?;
        let Layout::Gradebook { section, .. } = file.list.layout else { return None };
        let (table, header) = (&file.list.table, file.list.header);
        let points = (header + 1..table.rows.len())
            .find(|&row| table.cell(row, 0).eq_ignore_ascii_case("Points Possible"));
        let mut edits = Vec::new();
        for assignment in 0..self.assignments.len() {
            let title = inert(self.title(assignment));
            let scores =
                self.counting_in(file, assignment).into_iter().filter_map(|(row, it)| Some((row, it.score?)));
            // Canvas heads it "Week 3 (1234)".
            let is_its =
                |heading: &str| heading == title || heading.rsplit_once(" (").is_some_and(|it| it.0 == title);
            if let Some(column) =
                (section + 1..table.rows[header].len()).find(|&it| is_its(table.cell(header, it)))
            {
                let maximum = points.map_or("", |row| table.cell(row, column));
                edits
                    .extend(scores.map(|(row, score)| table.replacing(row, column, &scaled(score, maximum))));
            } else {
                let mut cells: FxHashMap<_, _> =
                    scores.map(|(row, score)| (row, Score(score).to_string())).collect();
                cells.extend([(header, title)].into_iter().chain(points.map(|row| (row, "100".into()))));
                let cell = |row| table.adding_after(row, section, cells.get(&row).map_or("", String::as_str));
                edits.extend(
                    (header..table.rows.len()).filter(|&row| table.rows[row].len() > section).map(cell),
                );
            }
        }
        Some(table.edited(edits))
    }

    /// For each row of a list, its student's work.
    fn counting_in(&self, file: &ListFile, assignment: usize) -> Vec<(usize, &Entry)> {
        let attempts = self.attempts();
        let work = |((row, _), student): ((usize, _), &usize)| {
            Some((row, attempts.get(&(&Owner::Student(*student), assignment))?.counting))
        };
        file.list.students().zip(&file.students).filter_map(work).collect()
    }
}

/// To two decimals at most, and with a comma before them if the maximum has one.
fn scaled(score: u32, maximum: &str) -> String {
    let out_of = number_of(maximum).filter(|&maximum| maximum > 0.0).unwrap_or(100.0);
    let grade = Score((f64::from(score) * out_of / 100.0).round() as u32).to_string();
    if maximum.contains(',') { grade.replace('.', ",") } else { grade }
}

fn feedback_on(entry: &Entry, score: u32) -> String {
    let mut sentences =
        vec![text!("class.feedback-from").into(), text!("class.feedback-score", score = Score(score))];
    if let Some(marked) = &entry.marked {
        sentences.push(text!("class.feedback-done", done = marked.done, set = marked.set));
        let mistakes = listed(marked.mistakes.iter().map(|it| format!("{} ({})", it.title, it.count)), ", ");
        sentences
            .extend((!mistakes.is_empty()).then(|| text!("class.feedback-mistakes", mistakes = mistakes)));
    }
    sentences.join(" ")
}
