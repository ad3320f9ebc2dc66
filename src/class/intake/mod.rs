//! Reads a file as what it is, and turns it into records.

mod archive;
mod codes;
mod mail;
mod rows;

pub use codes::name_in;

use super::platform::PlatformName;
use super::record::{self, ClassRecord, Found, Sender, Skipped};
use super::students::{Identity, Key, Name};
use crate::ParseError;
use catalogue::text;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use codes::{Code, codes_in};
use encoding_rs::Encoding;
use mail_parser::decoders::html::html_to_text;

/// Of a zip or a mailbox.
pub const MOST_BYTES: usize = 100_000_000;
/// Of any other file, and of each thing in a zip or a mailbox.
const MOST_TEXT: usize = 20_000_000;
/// Over all that one file holds, once unpacked.
const MOST_UNPACKED: u64 = 200_000_000;
const MOST_ENTRIES: usize = 10_000;
/// Zips and mails, one inside another.
const MOST_DEPTH: usize = 4;
/// Different ones, in a class. That many still fit in a browser's storage.
pub const MOST_CODES: usize = 10_000;

/// What a file is part of.
#[derive(Clone)]
struct Origin {
    place: String,
    sender: Option<Sender>,
    depth: usize,
}

/// The reading of one file, with all that it holds. An error refuses the whole file.
struct Intake<'a> {
    file: &'a str,
    /// Whether the teacher has said that it is one. Otherwise a plain table with codes in it is a form's answers.
    is_roster: bool,
    records: Vec<ClassRecord>,
    entries: usize,
    unpacked: u64,
}

type Read = Result<(), ParseError>;

/// `path` may name the folders that it is in, with slashes. A roster is refused if it is no list of students.
pub fn read(path: &str, bytes: &[u8], is_roster: bool) -> Result<Vec<ClassRecord>, ParseError> {
    let mut intake = Intake { file: path, is_roster, records: Vec::new(), entries: 0, unpacked: 0 };
    let is_container = archive::is_zip(bytes) || mail::is_mailbox(bytes) || record::is_file(bytes);
    let most = if is_container { MOST_BYTES } else { MOST_TEXT };
    if bytes.len() > most {
        return Err(ParseError::new(text!("class.too-large", source = path, megabytes = most / 1_000_000)));
    }
    intake.read(&Origin { place: path.into(), sender: sender_in(path), depth: 0 }, bytes)?;
    if is_roster && !intake.records.iter().any(|record| matches!(record, ClassRecord::List { .. })) {
        let cause = intake.records.iter().find_map(|record| match record {
            ClassRecord::Skipped(skipped) if skipped.text != text!("class.no-code") => Some(&*skipped.text),
            _ => None,
        });
        let cause = cause.unwrap_or(text!("class.no-headings"));
        return Err(ParseError::new(text!("class.no-roster", source = path, cause = cause)));
    }
    Ok(intake.records)
}

/// Left by a system or an editor.
pub fn is_litter(path: &str) -> bool {
    let is_hidden = |part: &str| part.starts_with(['.', '~']) && !part.trim_matches('.').is_empty();
    path.split('/').any(|part| is_hidden(part) || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&part))
}

/// The text, and the encoding that it was in.
pub fn decode(bytes: &[u8]) -> (String, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // It is slow on all but ASCII, and the start is enough to go on.
    let start = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + 20_000)];
    detector.feed(start, start.len() == bytes.len());
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    (text.into(), encoding)
}

fn sender_in(path: &str) -> Option<Sender> {
    let sender = |is_certain| {
        move |PlatformName { student, number, .. }| Sender {
            identity: Identity { name: student, keys: vec![Key::Number(number)] },
            is_certain,
        }
    };
    let moodle = path.split('/').find_map(PlatformName::of_moodle).map(sender(true));
    moodle.or_else(|| PlatformName::of_canvas(path.rsplit('/').next()?).map(sender(false)))
}

impl Origin {
    fn inside(&self, name: &str) -> Self {
        Self { place: format!("{}, {name}", self.place), sender: self.sender.clone(), depth: self.depth + 1 }
    }

    /// Nothing that a student sends can become a roster, a score or a class.
    fn is_teachers(&self) -> bool {
        self.sender.as_ref().is_none_or(|sender| self.depth == 0 && !sender.is_certain)
    }
}

impl Intake<'_> {
    fn read(&mut self, origin: &Origin, bytes: &[u8]) -> Read {
        if origin.depth > MOST_DEPTH {
            self.skip(origin, text!("class.too-deep", most = MOST_DEPTH));
        } else if archive::is_zip(bytes) {
            self.read_zip(origin, bytes)?;
        } else if mail::is_mailbox(bytes) {
            self.read_mailbox(origin, bytes)?;
        } else if mail::is_mail(&origin.place, bytes) {
            self.read_mail(origin, bytes)?;
        } else if is_binary(bytes) {
            self.skip(origin, text!("class.not-text"));
        } else {
            self.read_text(origin, bytes)?;
        }
        Ok(())
    }

    fn read_text(&mut self, origin: &Origin, bytes: &[u8]) -> Read {
        let (text, encoding) = decode(bytes);
        if origin.is_teachers() && record::is_file(bytes) {
            self.records.extend(record::read_file(&origin.place, &text)?);
        } else if text.trim_start().starts_with('<') && text.contains("</") {
            self.add_text(origin, &html_to_text(&text), false)?;
        } else if !origin.is_teachers() || !self.read_rows(origin, bytes, &text, encoding)? {
            self.add_text(origin, &text, true)?;
        }
        Ok(())
    }

    fn add_text(&mut self, origin: &Origin, text: &str, has_lines: bool) -> Read {
        let codes = self.codes_in(text)?;
        if codes.is_empty() {
            self.skip(origin, text!("class.no-code"));
        }
        let first = self.records.len();
        for code in codes {
            let line = text!("class.place", source = origin.place, line = code.line);
            self.add_code(if has_lines { line } else { origin.place.clone() }, origin.sender.clone(), code);
        }
        self.disown_digest(first);
        Ok(())
    }

    fn codes_in(&self, text: &str) -> Result<Vec<Code>, ParseError> {
        let codes = codes_in(text, MOST_CODES);
        // Each record may be a repeat from another sender, so there is room for more of them than of codes.
        let is_within = codes.len() <= MOST_CODES && self.records.len() <= 5 * MOST_CODES;
        if is_within { Ok(codes) } else { Err(too_many(self.file)) }
    }

    fn add_code(&mut self, place: String, sender: Option<Sender>, Code { text, copies, .. }: Code) {
        self.records.push(ClassRecord::Code(Found { code: text, place, sender, copies }));
    }

    /// A mail with several students' codes is a digest or a reply, and says nothing of whose they are.
    fn disown_digest(&mut self, first: usize) {
        let mut codes: Vec<_> = self.records[first..]
            .iter_mut()
            .filter_map(|record| match record {
                ClassRecord::Code(found)
                    if found.sender.as_ref().is_some_and(|sender| !sender.is_certain) =>
                {
                    Some(found)
                }
                _ => None,
            })
            .collect();
        let names: Vec<_> =
            codes.iter().filter_map(|found| name_in(&found.code)).map(|name| Name::new(&name)).collect();
        if names.iter().any(|name| !name.is_like(&names[0])) {
            codes.iter_mut().for_each(|found| found.sender = None);
        }
    }

    fn skip(&mut self, origin: &Origin, text: impl Into<String>) {
        let sender = origin.sender.as_ref().map(|sender| sender.identity.label());
        self.records.push(ClassRecord::Skipped(Skipped {
            place: origin.place.clone(),
            sender,
            text: text.into(),
        }));
    }

    /// Before unpacking so many more things, of so many bytes.
    fn allow(&mut self, entries: usize, bytes: u64) -> Read {
        self.entries += entries;
        self.unpacked = self.unpacked.saturating_add(bytes);
        match (self.entries > MOST_ENTRIES, self.unpacked > MOST_UNPACKED) {
            (true, _) => Err(ParseError::new(text!("class.too-many-entries", source = self.file))),
            (_, true) => Err(ParseError::new(text!("class.too-large-unpacked", source = self.file))),
            _ => Ok(()),
        }
    }
}

pub fn too_many(file: &str) -> ParseError {
    ParseError::new(text!("class.too-many", source = file))
}

fn is_binary(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(4096)];
    let controls = start.iter().filter(|byte| **byte < 9 || (14..27).contains(*byte)).count();
    Encoding::for_bom(bytes).is_none() && (controls * 100 > start.len() || start.starts_with(b"%PDF"))
}
