//! What each student handed in, and which file of it to run.

use catalogue::text;
use common::text::listed;
use serde::Serialize;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{fs, fs::File};
use walkdir::{DirEntry, WalkDir};

/// Left by systems and editors, like whatever begins with a dot or a tilde.
const LITTER: [&str; 5] = ["__macosx", "__pycache__", "desktop.ini", "thumbs.db", "venv"];
const ARCHIVES: [&str; 6] = ["zip", "7z", "rar", "tar", "gz", "tgz"];
/// How programs begin: scripts, and those for Linux, macOS and Windows.
const SIGNATURES: [&[u8]; 6] =
    [b"#!", b"\xef\xbb\xbf#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ"];
/// A file that has one of these reads its standard input, as a bot must.
const READING: [&str; 4] = ["stdin", "input(", "fileinput", "System.in"];

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Python,
    JavaScript,
    Java,
    Jar,
    Executable,
}

pub struct Submission {
    pub name: String,
    /// A file or a folder.
    pub path: PathBuf,
    /// The file to run, or why there is no telling.
    pub program: Result<(PathBuf, Language), String>,
    /// The names of other files that look like a bot, such as a second download of it.
    pub rivals: Vec<String>,
}

#[derive(Serialize)]
pub struct Skipped {
    pub name: String,
    pub reason: &'static str,
}

/// In the order of their names.
pub fn in_folder(folder: &Path) -> io::Result<(Vec<Submission>, Vec<Skipped>)> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort_by_key(|path| (name_of(path).to_lowercase(), name_of(path)));
    let mut submissions = Vec::new();
    let mut skipped = Vec::new();
    for path in paths {
        match Submission::at(&path) {
            Ok(submission) => submissions.push(submission),
            Err(reason) => skipped.push(Skipped { name: name_of(&path), reason }),
        }
    }
    // Ann.py and ann.js each keep their ending, even where the system takes their feedback files for one.
    let names: Vec<String> = submissions.iter().map(|it| it.name.to_lowercase()).collect();
    for (submission, name) in submissions.iter_mut().zip(&names) {
        if names.iter().filter(|other| *other == name).count() > 1 {
            submission.name = name_of(&submission.path);
        }
    }
    Ok((submissions, skipped))
}

impl Submission {
    fn at(path: &Path) -> Result<Self, &'static str> {
        if is_litter(path) {
            return Err(text!("each.system-file"));
        }
        let is_library =
            |file: &PathBuf| file.iter().skip(path.iter().count()).any(|part| part == "node_modules");
        let files = files_in(path).flatten().map(DirEntry::into_path).filter(|file| !is_library(file));
        let programs: Vec<_> =
            files.filter_map(|file| language_of(&file).map(|language| (file, language))).collect();
        if programs.is_empty() {
            return Err(match path.is_dir() {
                _ if files_in(path).flatten().any(|file| ARCHIVES.contains(&&*ending_of(file.path()))) => {
                    text!("each.archive")
                }
                true => text!("each.nothing-inside"),
                false => text!("each.unknown"),
            });
        }
        let has_ending = path.is_file()
            && (programs[0].1 != Language::Executable || ["sh", "exe"].contains(&&*ending_of(path)));
        let name = if has_ending { stem_of(path) } else { name_of(path) };
        let program = main_among(programs.clone());
        let is_rival = |file: &&PathBuf| {
            program.as_ref().is_ok_and(|(main, _)| main != *file && mentions(main, &READING))
        };
        let readers = programs.iter().map(|(file, _)| file).filter(|file| mentions(file, &READING));
        let rivals = readers.filter(is_rival).take(5).map(|file| name_of(file)).collect();
        Ok(Self { name: without_moodles_suffix(&name).into(), path: path.into(), program, rivals })
    }
}

/// Moodle calls a student's folder "Ann Lee_1234_assignsubmission_file".
fn without_moodles_suffix(name: &str) -> &str {
    let numbered = name.split_once("_assignsubmission_").and_then(|(numbered, _)| numbered.rsplit_once('_'));
    numbered.map_or(name, |(name, _)| name)
}

/// All that is in a folder, or else the one file, without the litter.
pub fn files_in(path: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    let entries =
        WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(|entry| !is_litter(entry.path()));
    entries.filter(|entry| entry.as_ref().map_or(true, |entry| entry.path().is_file()))
}

pub fn ending_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Each clue narrows the choice, unless it would leave nothing.
fn main_among(mut programs: Vec<(PathBuf, Language)>) -> Result<(PathBuf, Language), String> {
    let clues: [fn(&Path) -> bool; 5] = [
        |file| ending_of(file) != "java" || mentions(file, &["void main"]),
        |file| stem_of(file).eq_ignore_ascii_case("main"),
        |file| mentions(file, &READING),
        |file| stem_of(file).eq_ignore_ascii_case("bot"),
        |file| !stem_of(file).to_lowercase().contains("test"),
    ];
    for clue in clues {
        if programs.iter().any(|(file, _)| clue(file)) {
            programs.retain(|(file, _)| clue(file));
        }
    }
    match &programs[..] {
        [only] => Ok(only.clone()),
        all => Err(text!(
            "each.ambiguous",
            files = listed(all.iter().take(5).map(|(file, _)| name_of(file)), ", ")
        )),
    }
}

/// An executable is known by its first bytes, since archives and memory sticks lose or invent the permission.
fn language_of(file: &Path) -> Option<Language> {
    Some(match &*ending_of(file) {
        "py" => Language::Python,
        "js" | "mjs" | "cjs" => Language::JavaScript,
        "java" => Language::Java,
        "jar" => Language::Jar,
        "class" | "dll" | "dylib" | "o" | "so" => return None,
        _ if SIGNATURES.iter().any(|signature| start_of(file, 5).starts_with(signature)) => {
            Language::Executable
        }
        _ => return None,
    })
}

fn mentions(file: &Path, signs: &[&str]) -> bool {
    let start = start_of(file, 1 << 20);
    signs.iter().any(|sign| String::from_utf8_lossy(&start).contains(sign))
}

fn start_of(file: &Path, bytes: u64) -> Vec<u8> {
    let mut start = Vec::new();
    _ = File::open(file).and_then(|file| file.take(bytes).read_to_end(&mut start));
    start
}

fn is_litter(path: &Path) -> bool {
    let name = name_of(path).to_lowercase();
    name.starts_with(['.', '~']) || name.ends_with('~') || LITTER.contains(&&*name)
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

pub fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}
