//! Makes and marks a class of bots.

use super::*;
use std::io::{Cursor, Write};
pub use std::{fs, path::Path};
pub use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

/// The body of a bot that plays every hunt to its end.
pub const CALLER: &str = "if playing: say(f'call {s[\"connections\"][0]}')";
/// Only Linux can confine a bot.
pub const MARK: &str = if cfg!(target_os = "linux") { "mark" } else { "mark --unconfined" };

pub fn folder(files: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

pub fn zipped(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn each_command(class: impl AsRef<Path>, flags: &str) -> Command {
    program(&format!("{MARK} --games 20 --seed a {flags} --each"), &[class.as_ref().to_str().unwrap()])
}

pub fn each(class: impl AsRef<Path>, flags: &str) -> Run {
    Run::from(each_command(&class, flags).output().unwrap())
}

/// Each row, by the student's name.
pub fn rows_of(run: &Run) -> Value {
    let report = run.json();
    report["bots"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| (row["name"].as_str().unwrap(), row.clone()))
        .collect()
}

pub fn assert_whole(row: &Value) {
    assert!(row["fault"].is_null() && row["warning"].is_null() && row["played"] == 20, "{row}");
}

pub fn assert_fault(row: &Value, cause: &str, words: &[&str]) {
    assert_eq!(row["fault"]["cause"], cause, "{row}");
    assert_in_order(row["fault"]["message"].as_str().unwrap(), words);
}

pub fn example(name: &str) -> String {
    fs::read_to_string(Path::new("examples").join(name)).unwrap()
}

pub fn from_windows(text: &str) -> String {
    format!("\u{feff}{}", text.replace('\n', "\r\n"))
}

pub fn column<'a>(report: &'a Value, list: &str, field: &str) -> Vec<&'a str> {
    report[list].as_array().unwrap().iter().map(|row| row[field].as_str().unwrap()).collect()
}
