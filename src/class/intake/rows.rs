//! Tables with a student in each row: rosters, forms, platforms' reports and the marks of bots.

use super::{Intake, Origin};
use crate::ParseError;
use crate::class::layout::Layout;
use crate::class::list::List;
use crate::class::record::{ClassRecord, Sender};
use crate::class::students::{Identity, Key};
use crate::class::table::number_of;
use catalogue::text;
use common::text::BYTE_ORDER_MARK;
use encoding_rs::Encoding;
use mail_parser::decoders::html::html_to_text;
use rustc_hash::FxHashSet;
use serde::Deserialize;

/// A SCORM package cuts a long code into responses, and begins each later one with this.
const CONTINUED: &str = "more-";

/// What `mark --each --json` prints.
#[derive(Deserialize)]
struct Marks {
    bots: Vec<Bot>,
    seed: String,
}

#[derive(Deserialize)]
struct Bot {
    name: String,
    id: Option<String>,
    score: Option<f64>,
}

impl Intake<'_> {
    /// Returns whether the text was such a table.
    pub(super) fn read_rows(
        &mut self,
        origin: &Origin,
        bytes: &[u8],
        text: &str,
        encoding: &'static Encoding,
    ) -> Result<bool, ParseError> {
        let origin = &Origin { sender: None, ..origin.clone() };
        let list = List::read(text);
        if let Some(marks) = serde_json::from_str(text).ok().or_else(|| marks_in(list.as_ref()?)) {
            self.add_bots(origin, marks);
            return Ok(true);
        }
        let Some(list) = list else { return Ok(false) };
        self.allow(list.students().count(), 0)?;
        let first = self.records.len();
        let codes = self.add_rows(origin, &list)?;
        // A chat may begin with a line that looks like headings, and its codes may run over several lines.
        let in_text = self.codes_in(text)?;
        let is_chat = in_text.iter().any(|code| code.is_whole && !codes.contains(&code.text));
        let is_roster = match list.layout {
            Layout::Plain => {
                (in_text.is_empty() || self.is_roster) && list.has_names() && list.students().next().is_some()
            }
            layout => layout != Layout::Interactions,
        };
        if (is_chat && list.layout == Layout::Plain) || (codes.is_empty() && !is_roster) {
            self.records.truncate(first);
            return Ok(false);
        }
        if is_roster {
            // Excel needs the mark to read UTF-8.
            let is_marked = Encoding::for_bom(bytes).is_some() || encoding != encoding_rs::UTF_8;
            let text = is_marked.then_some(BYTE_ORDER_MARK).into_iter().chain(text.chars()).collect();
            self.add_roster(
                origin,
                &list,
                text,
                Encoding::for_bom(bytes).map_or(encoding, |_| encoding_rs::UTF_8),
            );
        }
        Ok(true)
    }

    /// Returns their codes.
    fn add_rows(&mut self, origin: &Origin, list: &List) -> Result<FxHashSet<String>, ParseError> {
        let mut all = FxHashSet::default();
        let mut without_code = Vec::new();
        for (row, identity) in list.students() {
            let is_certain = !identity.name.to_lowercase().contains("fydh");
            let sender = is_certain.then_some(Sender { identity, is_certain });
            let place = text!("class.row", source = origin.place, row = row + 1);
            let cells = list.table.rows[row].iter().map(|cell| &*cell.text);
            let (continued, others): (Vec<_>, Vec<_>) = cells.partition(|cell| cell.starts_with(CONTINUED));
            let rest: String = continued.iter().map(|cell| &cell[CONTINUED.len()..]).collect();
            let mut codes = Vec::new();
            for cell in others {
                let text = if cell.contains("</") { html_to_text(cell) } else { cell.into() };
                codes.extend(self.codes_in(&(text + &rest))?);
            }
            let has_written = match list.layout {
                Layout::Worksheet(sheet) => {
                    sheet.online_text.is_some_and(|it| !list.table.cell(row, it).is_empty())
                }
                layout => !matches!(layout, Layout::Gradebook { .. }),
            };
            if codes.is_empty() && has_written {
                without_code.push(Origin { place: place.clone(), sender: sender.clone(), depth: 0 });
            }
            for code in codes {
                all.insert(code.text.clone());
                self.add_code(place.clone(), sender.clone(), code);
            }
        }
        if !all.is_empty() || matches!(list.layout, Layout::Worksheet(_)) {
            without_code.iter().for_each(|origin| self.skip(origin, text!("class.no-code")));
        }
        Ok(all)
    }

    fn add_roster(&mut self, origin: &Origin, list: &List, text: String, guessed: &'static Encoding) {
        let width = list.table.rows[list.header].len();
        let is_too_wide =
            |row: &usize| list.table.rows[*row].iter().skip(width).any(|cell| !cell.text.is_empty());
        if let Some(row) = list.students().map(|(row, _)| row).find(is_too_wide) {
            return self.skip(origin, text!("class.wide-row", row = row + 1));
        }
        let names: Vec<_> = list.students().map(|(_, identity)| identity.name).collect();
        if let Some(name) = names.iter().find(|name| is_garbled(name)) {
            self.skip(origin, text!("class.garbled", name = name));
        } else if let Some(name) = names.iter().find(|name| !name.is_ascii() && guessed != encoding_rs::UTF_8)
        {
            self.skip(origin, text!("class.guessed", encoding = guessed.name(), name = name));
        }
        self.records.push(ClassRecord::List { file: origin.place.clone(), text });
    }

    fn add_bots(&mut self, origin: &Origin, Marks { bots, seed }: Marks) {
        let entry = |Bot { name, id, score }| {
            let identity = Identity { name, keys: id.map(Key::Number).into_iter().collect() };
            (identity, score.map(|score: f64| (score.clamp(0.0, 100.0) * 100.0).round() as u32))
        };
        self.records.push(ClassRecord::Bots {
            file: origin.place.clone(),
            seed,
            scores: bots.into_iter().map(entry).collect(),
        });
    }
}

/// From what `mark --each --csv` prints.
fn marks_in(list: &List) -> Option<Marks> {
    let (score, seed, _) = (list.column("score")?, list.column("seed")?, list.column("winRate")?);
    let bot = |(row, identity): (usize, Identity)| Bot {
        id: identity.keys.first().map(|key| key.text().into()),
        name: identity.name,
        score: number_of(list.table.cell(row, score)),
    };
    Some(Marks {
        bots: list.students().map(bot).collect(),
        seed: list.table.cell(list.students().next()?.0, seed).into(),
    })
}

/// Saved in an encoding that lacks its letters, or as UTF-8 that was then read as Windows's own.
fn is_garbled(name: &str) -> bool {
    let (bytes, _, is_unwritable) = encoding_rs::WINDOWS_1252.encode(name);
    name.contains(['?', '\u{fffd}', '<'])
        || (!name.is_ascii() && !is_unwritable && str::from_utf8(&bytes).is_ok())
}
