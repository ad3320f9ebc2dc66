//! Copies and unpacks students' files, within limits, and without what their tools have left among them.

use anyhow::{Context, Result, ensure};
use catalogue::text;
use common::text::thousands;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{collections::HashSet, fs, fs::File};
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

/// Left by systems, editors and installers, like whatever begins with a dot or a tilde.
const LITTER: [&str; 6] = ["__macosx", "__pycache__", "desktop.ini", "site-packages", "thumbs.db", "venv"];
/// A folder that holds one of these is a Python environment, whatever it is called.
const ENVIRONMENT_SIGNS: [&str; 2] = ["pyvenv.cfg", "conda-meta"];
/// An environment may be made in the bot's own folder, so only these parts of it are left out.
const ENVIRONMENT_PARTS: [&str; 6] = ["bin", "include", "lib", "lib64", "scripts", "share"];
/// In one zip, litter included.
const MOST_ENTRIES: usize = 200_000;

/// Writes files until its limits are reached.
pub struct Copier {
    most_megabytes: u32,
    most_files: u32,
    bytes: u64,
    files: u32,
}

impl Copier {
    pub fn for_a_student() -> Self {
        Self { most_megabytes: 200, most_files: 10_000, bytes: 0, files: 0 }
    }

    pub fn for_a_class() -> Self {
        Self { most_megabytes: 2000, most_files: 100_000, bytes: 0, files: 0 }
    }

    pub fn copy_file(&mut self, file: &Path, to: &Path) -> Result<()> {
        self.write(File::open(file)?, fs::metadata(file)?.len(), to)
    }

    pub fn copy_folder(&mut self, folder: &Path, into: &Path) -> Result<()> {
        files_in(folder).try_for_each(|file| {
            let file = file?;
            self.copy_file(&file, &into.join(file.strip_prefix(folder)?))
        })
    }

    pub fn unpack(&mut self, zip: &Path, into: &Path) -> Result<()> {
        let unreadable = || text!("each.bad-zip", name = name_of(zip));
        let mut archive = ZipArchive::new(io::BufReader::new(File::open(zip)?)).with_context(unreadable)?;
        ensure!(archive.len() <= MOST_ENTRIES, self.too_large());
        let mut files = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index).with_context(unreadable)?;
            let outside = || text!("each.outside", name = String::from_utf8_lossy(entry.name_raw()));
            let path = entry.enclosed_name().with_context(outside)?;
            files.extend(entry.is_file().then_some((index, path)));
        }
        let paths: HashSet<&Path> = files.iter().flat_map(|(_, path)| path.ancestors()).collect();
        for (index, path) in &files {
            if !is_litter(path, &|path| paths.contains(path)) {
                let entry = archive.by_index(*index).with_context(unreadable)?;
                let size = entry.size();
                self.write(entry, size, &into.join(path))?;
            } else if let Some(top) = path.ancestors().skip(1).find(|folder| folder.iter().count() == 1) {
                // A student who handed in only litter still gets a row.
                fs::create_dir_all(into.join(top))?;
            }
        }
        Ok(())
    }

    fn write(&mut self, content: impl Read, size: u64, to: &Path) -> Result<()> {
        self.files += 1;
        self.bytes = self.bytes.saturating_add(size);
        let is_within = self.files <= self.most_files && self.bytes <= u64::from(self.most_megabytes) << 20;
        ensure!(is_within, self.too_large());
        fs::create_dir_all(to.parent().unwrap_or(to))?;
        // A zip may lie about a size.
        io::copy(&mut content.take(size), &mut File::create(to)?)?;
        Ok(())
    }

    fn too_large(&self) -> String {
        text!(
            "each.too-large",
            megabytes = thousands(self.most_megabytes),
            files = thousands(self.most_files)
        )
    }
}

/// Links are left out: one could point at another student's work, or at the teacher's own files.
pub fn files_in(folder: &Path) -> impl Iterator<Item = walkdir::Result<PathBuf>> {
    let is_wanted = move |entry: &DirEntry| {
        let inside = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        !is_litter(inside, &|path| folder.join(path).exists())
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_wanted);
    let files = entries.filter(|entry| entry.as_ref().map_or(true, |entry| entry.file_type().is_file()));
    files.map(|entry| entry.map(DirEntry::into_path))
}

/// Both `path` and those that `exists` is asked about lie inside one folder or zip.
pub fn is_litter(path: &Path, exists: &dyn Fn(&Path) -> bool) -> bool {
    path.ancestors().any(|part| {
        let name = name_of(part).to_lowercase();
        let is_in_environment = || ENVIRONMENT_SIGNS.iter().any(|sign| exists(&part.with_file_name(sign)));
        name.starts_with(['.', '~'])
            || name.ends_with('~')
            || LITTER.contains(&&*name)
            || (ENVIRONMENT_PARTS.contains(&&*name) && is_in_environment())
    })
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

pub fn stem_of(path: &Path) -> String {
    without_txt(path).file_stem().unwrap_or_default().to_string_lossy().into()
}

pub fn ending_of(path: &Path) -> String {
    without_txt(path).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Notepad saves bot.py as bot.py.txt.
pub fn without_txt(path: &Path) -> PathBuf {
    let name = name_of(path).to_lowercase();
    let is_source = [".py.txt", ".js.txt", ".java.txt"].iter().any(|ending| name.ends_with(ending));
    if is_source { path.with_extension("") } else { path.into() }
}
