//! Zips, and the workbooks and documents that are zips inside.

use super::{Intake, MOST_TEXT, Origin, Read, is_litter, sender_in};
use crate::class::table::{MOST_CELLS, csv_of};
use calamine::{Data, Ods, Reader, Xlsx};
use catalogue::text;
use mail_parser::decoders::html::html_to_text;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read as _};
use zip::ZipArchive;

type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;
/// A sheet's cells, by row and column.
type Cells = BTreeMap<u32, BTreeMap<u32, String>>;

/// The part with the words, in Word's and in LibreOffice's documents.
const DOCUMENT_PARTS: [&str; 2] = ["word/document.xml", "content.xml"];
const MOST_COLUMNS: u32 = 1000;

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

impl Intake<'_> {
    pub(super) fn read_zip(&mut self, origin: &Origin, bytes: &[u8]) -> Read {
        // Before the list of entries is read, which for a million would take much memory.
        self.allow(bytes.windows(4).filter(|bytes| bytes == b"PK\x01\x02").count(), 0)?;
        let Ok(mut zip) = ZipArchive::new(Cursor::new(bytes)) else {
            self.skip(origin, text!("class.bad-zip"));
            return Ok(());
        };
        let sizes = (0..zip.len()).filter_map(|index| Some(zip.by_index_data(index).ok()?.size()));
        self.allow(0, sizes.fold(0, u64::saturating_add))?;
        let is_ods = zip.index_for_name("mimetype").and_then(|index| unpack(&mut zip, index).ok());
        let is_ods = is_ods.is_some_and(|kind| kind.ends_with(b".spreadsheet")) && origin.is_teachers();
        if is_ods || zip.index_for_name("xl/workbook.xml").is_some() {
            return self.read_workbook(origin, &mut zip, bytes, is_ods);
        }
        let document = DOCUMENT_PARTS.iter().find_map(|name| zip.index_for_name(name));
        if let Some(words) = document.and_then(|index| unpack(&mut zip, index).ok()) {
            return self.add_text(origin, &html_to_text(&String::from_utf8_lossy(&words)), false);
        }
        let before = self.records.len();
        for index in 0..zip.len() {
            let name = zip.name_for_index(index).and_then(Result::ok).unwrap_or_default().replace('\\', "/");
            if name.ends_with('/') || is_litter(&name) {
                continue;
            }
            let mut origin = origin.inside(&name);
            origin.sender = origin.sender.or(sender_in(&name));
            match unpack(&mut zip, index) {
                Ok(bytes) => self.read(&origin, &bytes)?,
                Err(cause) => self.skip(&origin, cause),
            }
        }
        if self.records.len() == before {
            self.skip(origin, text!("class.no-code"));
        }
        Ok(())
    }

    fn read_workbook(&mut self, origin: &Origin, zip: &mut Zip, bytes: &[u8], is_ods: bool) -> Read {
        // The workbook's reader would believe the sizes that the zip claims.
        if let Some(cause) = (0..zip.len()).find_map(|index| unpack(zip, index).err()) {
            self.skip(origin, cause);
            return Ok(());
        }
        let Some(mut sheets) = (if is_ods { ods_sheets(bytes) } else { xlsx_sheets(bytes) }) else {
            self.skip(origin, text!("class.bad-workbook"));
            return Ok(());
        };
        sheets.retain(|(_, cells)| !cells.is_empty());
        for (name, cells) in &sheets {
            let place = if sheets.len() > 1 { origin.inside(name).place } else { origin.place.clone() };
            self.read_text(&Origin { place, ..origin.clone() }, sheet_as_csv(cells).as_bytes())?;
        }
        if sheets.is_empty() {
            self.skip(origin, text!("class.no-code"));
        }
        Ok(())
    }
}

fn unpack(zip: &mut Zip, index: usize) -> Result<Vec<u8>, &'static str> {
    let entry = zip.by_index(index).map_err(|_| text!("class.bad-zip"))?;
    let size =
        Some(entry.size()).filter(|&size| size <= MOST_TEXT as u64).ok_or(text!("class.large-entry"))?;
    let mut bytes = Vec::new();
    let read = io::copy(&mut entry.take(size + 1), &mut bytes);
    if read.ok() == Some(size) { Ok(bytes) } else { Err(text!("class.bad-zip")) }
}

/// Cell by cell, since two cells far apart would make a huge rectangle.
fn xlsx_sheets(bytes: &[u8]) -> Option<Vec<(String, Cells)>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).ok()?;
    let (names, mut count) = (workbook.sheet_names(), 0);
    let sheet = |name: String| {
        let mut cells = Cells::new();
        // A chart has a sheet, and no cells.
        if let Ok(mut reader) = workbook.worksheet_cells_reader(&name) {
            while let Some(cell) = reader.next_cell().ok()? {
                let ((row, column), text) =
                    (cell.get_position(), Data::from(cell.get_value().clone()).to_string());
                // A long text counts as several, since any number of cells may share one.
                count += text.len().div_ceil(40);
                (count <= MOST_CELLS).then_some(())?;
                if !text.is_empty() {
                    cells.entry(row).or_default().insert(column, text);
                }
            }
        }
        Some((name, cells))
    };
    names.into_iter().map(sheet).collect()
}

fn ods_sheets(bytes: &[u8]) -> Option<Vec<(String, Cells)>> {
    let sheet = |(name, range): (String, calamine::Range<Data>)| {
        let mut cells = Cells::new();
        for (row, column, value) in range.used_cells() {
            cells.entry(row as u32).or_default().insert(column as u32, value.to_string());
        }
        (name, cells)
    };
    Some(Ods::new(Cursor::new(bytes)).ok()?.worksheets().into_iter().map(sheet).collect())
}

fn sheet_as_csv(cells: &Cells) -> String {
    let columns =
        || cells.values().flat_map(|row| row.keys().copied()).filter(|&column| column < MOST_COLUMNS);
    let width = (columns().max().unwrap_or(0) + 1).min((MOST_CELLS / cells.len().max(1)).max(1) as u32);
    let rows = cells.values().map(|row| {
        let near = (0..width).map(|column| row.get(&column).map_or("", String::as_str));
        near.chain(row.range(width..).map(|(_, text)| text.as_str()))
    });
    csv_of(rows, ',')
}
