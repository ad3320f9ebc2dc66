//! Starts programs in a bot's scratch folder, confined unless the teacher has said otherwise.

use super::interpreter::{Interpreter, Kind};
use super::submission::Submission;
use crate::mark::confinement::Confinement;
use anyhow::{Result, ensure};
use catalogue::text;
use std::process::{Command, Stdio};
use std::{collections::BTreeMap, ffi::OsString, io, path::Path};

pub struct Launcher {
    pub is_confined: bool,
    /// Those that the class needs, or why each can't be started.
    interpreters: BTreeMap<Kind, Result<Interpreter, String>>,
}

impl Launcher {
    pub fn new<'a>(submissions: impl Iterator<Item = &'a Submission>, is_confined: bool) -> Self {
        let mut interpreters = BTreeMap::new();
        for &kind in submissions.flat_map(|submission| Kind::needed_for(submission.main().language)) {
            interpreters.entry(kind).or_insert_with(|| Interpreter::find(kind));
        }
        Self { is_confined, interpreters }
    }

    pub fn interpreter(&self, kind: Kind) -> Result<&Interpreter, String> {
        self.interpreters[&kind].as_ref().map_err(String::clone)
    }

    /// Fails if a bot could read one of these folders, or if confinement would stop an honest one.
    pub fn check(&self, private: &[&Path]) -> Result<()> {
        let scratch = tempfile::tempdir()?;
        let Some(confinement) = self.confinement(scratch.path()) else { return Ok(()) };
        for folder in private.iter().chain([&scratch.path()]) {
            ensure!(!confinement.can_read(folder), text!("confine.readable", folder = folder.display()));
        }
        for Interpreter { kind, program, .. } in self.found() {
            let mut words: Vec<OsString> = kind.description().iter().map(OsString::from).collect();
            words[0] = program.into();
            let tried = self.command(&[], &words, scratch.path(), scratch.path())?.output()?;
            let error = String::from_utf8_lossy(&tried.stderr);
            let error = error.lines().next().unwrap_or_default();
            ensure!(
                tried.status.success(),
                text!("confine.broken", program = program.display(), error = error)
            );
        }
        Ok(())
    }

    /// Runs `words` in a folder. `marker` is a command that runs them in its turn, and is not itself confined.
    pub fn command(
        &self,
        marker: &[OsString],
        words: &[OsString],
        scratch: &Path,
        folder: &Path,
    ) -> io::Result<Command> {
        let confinement = self.confinement(scratch);
        let words = confinement.as_ref().map_or(Ok(words.into()), |confinement| confinement.around(words))?;
        let words = [marker, &words].concat();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(folder).stdin(Stdio::null());
        if let Some(confinement) = confinement {
            let programs: Vec<_> = self.found().map(|interpreter| &*interpreter.program).collect();
            command.env_clear().envs(confinement.environment(&programs));
        }
        // A set of strings then has the same order in every run, so marking again gives the same mark.
        command.env("PYTHONHASHSEED", "0").envs(["TMPDIR", "TMP"].map(|name| (name, scratch.join("tmp"))));
        Ok(command)
    }

    fn confinement(&self, scratch: &Path) -> Option<Confinement> {
        let readable = self.found().flat_map(|interpreter| interpreter.readable.clone()).collect();
        self.is_confined.then(|| Confinement { scratch: scratch.into(), readable })
    }

    fn found(&self) -> impl Iterator<Item = &Interpreter> {
        self.interpreters.values().flatten()
    }
}
