//! A copy of one student's files, in the scratch folder where their bot will run.

use super::files::{Copier, ending_of, files_in, name_of, without_txt};
use super::program::{Language, Program, main_among, programs_in};
use super::students::Part;
use anyhow::{Error, Result};
use find_your_dogs::class::{decode, platform::pattern};
use std::path::{Path, PathBuf};
use std::{fs, io};
use tempfile::TempDir;

/// A student's zip may hold a zip, but no deeper.
const MOST_ZIPS_DEEP: usize = 2;

pub struct Submission {
    pub scratch: TempDir,
    pub programs: Vec<Program>,
    main: usize,
    /// The student's name for the file that is run.
    pub file: String,
}

impl Submission {
    pub fn copy(parts: &[Part]) -> Result<Self> {
        let scratch = tempfile::Builder::new().prefix("bot").tempdir()?;
        let folder = scratch.path().join("bot");
        fs::create_dir(&folder)?;
        fs::create_dir(scratch.path().join("tmp"))?;
        let mut copier = Copier::for_a_student();
        for (path, name) in parts {
            if path.is_dir() {
                copier.copy_folder(path, &folder)?;
            } else {
                copier.copy_file(path, &folder.join(name_in_copy(path, name.as_deref(), &folder)))?;
            }
        }
        let programs = unpack_programs(&folder, &mut copier)?;
        let main = main_among(&programs, &folder).map_err(Error::msg)?;
        let file = match parts {
            [(path, None)] if path.is_file() && ending_of(path) != "zip" => name_of(path),
            _ => name_of(&programs[main].path),
        };
        Ok(Self { scratch, programs, main, file })
    }

    pub fn main(&self) -> &Program {
        &self.programs[self.main]
    }

    /// Where the student's own files are.
    pub fn folder(&self) -> PathBuf {
        self.scratch.path().join("bot")
    }

    pub fn temp_folder(&self) -> PathBuf {
        self.scratch.path().join("tmp")
    }

    /// The names of other files that look like a bot, such as a second download of it.
    pub fn passed_over(&self) -> Vec<String> {
        let main = self.main();
        let is_rival =
            |other: &&Program| main.reads && other.reads && !other.is_test && other.path != main.path;
        self.programs.iter().filter(is_rival).take(5).map(|other| name_of(&other.path)).collect()
    }
}

fn name_in_copy(path: &Path, own_name: Option<&str>, folder: &Path) -> PathBuf {
    match own_name {
        Some(name) if !folder.join(name).exists() => name.into(),
        Some(_) => name_of(path).into(),
        // A student's name may be one that Java can't read, or may hide a module, as random.py does.
        None => Path::new("bot").with_extension(ending_of(path)),
    }
}

/// A zip beside a bot is left as it is, since it is the bot's data or an older copy.
fn unpack_programs(folder: &Path, copier: &mut Copier) -> Result<Vec<Program>> {
    for _ in 0..MOST_ZIPS_DEEP {
        let zips: Vec<_> = files_in(folder).flatten().filter(|file| ending_of(file) == "zip").collect();
        if zips.is_empty() || !programs_in(folder).is_empty() {
            break;
        }
        for zip in zips {
            copier.unpack(&zip, &zip.with_extension(""))?;
            fs::remove_file(zip)?;
        }
    }
    programs_in(folder).iter().try_for_each(tidy)?;
    Ok(programs_in(folder))
}

/// Windows editors write their own encodings, byte order marks, line ends and endings. Each stops some language.
fn tidy(Program { path, language, .. }: &Program) -> io::Result<()> {
    let bytes = fs::read(path)?;
    let is_source = match language {
        Language::Python => !names_its_encoding(&bytes),
        Language::JavaScript | Language::Java => true,
        Language::Jar | Language::Executable => str::from_utf8(&bytes).is_ok_and(|text| text.contains("#!")),
    };
    if is_source {
        fs::write(path, decode(&bytes).0.replace("\r\n", "\n"))?;
    }
    fs::rename(path, without_txt(path))
}

/// As in `# coding: latin-1`. Python then reads it for itself.
fn names_its_encoding(source: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&source[..source.len().min(200)]);
    pattern(r"^(?:.*\n)?#.*coding[:=]\s*(\S+)")
        .captures(&start)
        .is_some_and(|found| !found[1].to_lowercase().starts_with("utf"))
}
