//! Whose work each file or folder is, by the names that course platforms give them.

use super::files::{ending_of, is_litter, name_of, stem_of};
use catalogue::text;
use find_your_dogs::class::platform::PlatformName;
use icu_collator::{Collator, CollatorPreferences, preferences::CollationNumericOrdering};
use serde::Serialize;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// A loose file with one of these endings is taken for the teacher's own.
const NOTES: [&str; 7] = ["csv", "docx", "json", "md", "pdf", "txt", "xlsx"];

#[derive(Clone, PartialEq, Serialize)]
pub struct Student {
    pub name: String,
    /// The platform's number for them.
    pub id: Option<String>,
}

/// A file or a folder, and the name that the student gave it. A file that is named after the student has none.
pub type Part = (PathBuf, Option<String>);

#[derive(Serialize)]
pub struct Skipped {
    pub name: String,
    pub reason: &'static str,
}

impl Student {
    /// No two students have the same.
    pub fn label(&self) -> String {
        self.id.as_ref().map_or(self.name.clone(), |id| format!("{} ({id})", self.name))
    }
}

pub struct Class {
    /// In the order of their names, as on the class page.
    pub work: Vec<(Student, Vec<Part>)>,
    pub skipped: Vec<Skipped>,
}

impl Class {
    /// `letters` is the folder for feedback, which may lie among the students'.
    pub fn in_folder(folder: &Path, letters: Option<&Path>) -> io::Result<Self> {
        let mut paths =
            fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        let letters = letters.and_then(|letters| letters.canonicalize().ok());
        paths.retain(|path| letters.is_none() || path.canonicalize().ok() != letters);
        paths.sort();
        let mut class = Self { work: Vec::new(), skipped: Vec::new() };
        paths.into_iter().for_each(|path| class.add(path));
        class.tell_apart();
        let mut preferences = CollatorPreferences::default();
        preferences.numeric_ordering = Some(CollationNumericOrdering::True);
        let alphabet = Collator::try_new(preferences, Default::default()).map_err(io::Error::other)?;
        class.work.sort_by(|(one, _), (other, _)| {
            let by_number = || alphabet.compare(&one.label(), &other.label());
            alphabet.compare(&one.name, &other.name).then_with(by_number)
        });
        Ok(class)
    }

    /// A zip of a folder holds that folder, where a platform's holds the students.
    pub fn in_zip(unpacked: &Path) -> io::Result<Self> {
        let class = Self::in_folder(unpacked, None)?;
        match &class.work[..] {
            [(Student { id: None, .. }, parts)] if parts[0].0.is_dir() => Self::in_folder(&parts[0].0, None),
            _ => Ok(class),
        }
    }

    fn add(&mut self, path: PathBuf) {
        let name = name_of(&path);
        let is_note = path.is_file() && NOTES.contains(&&*ending_of(&path));
        if is_litter(Path::new(&name), &|_| false) {
            self.skipped.push(Skipped { name, reason: text!("each.system-file") });
        } else if let Some((student, file)) = from_a_platform(&path) {
            match self.work.iter_mut().find(|(known, _)| *known == student) {
                Some((_, parts)) => parts.push((path, Some(file))),
                None => self.work.push((student, vec![(path, Some(file))])),
            }
        } else if is_note {
            self.skipped.push(Skipped { name, reason: text!("each.unknown") });
        } else {
            // In "ann.lee", what follows the dot is no ending.
            let has_ending = path.is_file() && super::program::is_known_ending(&ending_of(&path));
            let name = if has_ending { stem_of(&path) } else { name };
            self.work.push((Student { name, id: None }, vec![(path, None)]));
        }
    }

    /// Ann.py and ann.js each keep their ending, even where the system takes their feedback files for one.
    fn tell_apart(&mut self) {
        let labels: Vec<String> =
            self.work.iter().map(|(student, _)| student.label().to_lowercase()).collect();
        for ((student, parts), label) in self.work.iter_mut().zip(&labels) {
            if labels.iter().filter(|other| *other == label).count() > 1 {
                student.name = name_of(&parts[0].0);
            }
        }
    }
}

/// The student, and their own name for the file.
fn from_a_platform(path: &Path) -> Option<(Student, String)> {
    let name = name_of(path);
    let canvas = || PlatformName::of_canvas(&name).filter(|_| path.is_file());
    let PlatformName { student, number, file } = PlatformName::of_moodle(&name).or_else(canvas)?;
    Some((Student { name: student, id: Some(number) }, file))
}
