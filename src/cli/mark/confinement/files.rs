//! The files that a confined program may use, enforced by Landlock.

use anyhow::{Result, ensure};
use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, path_beneath_rules,
};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// Any Landlock will do. What an older one lacks of this, the filter on system calls makes up.
const VERSION: ABI = ABI::V5;

pub fn restrict(scratch: &Path, readable: impl Iterator<Item = PathBuf>) -> Result<()> {
    let all = AccessFs::from_all(VERSION);
    let restricted = Ruleset::default()
        .handle_access(all)?
        .create()?
        .add_rules(path_beneath_rules(readable.chain(public_settings()), AccessFs::from_read(VERSION)))?
        .add_rules(path_beneath_rules([scratch], all & !(AccessFs::MakeChar | AccessFs::MakeBlock)))?
        .add_rules(path_beneath_rules(["/dev/null"], AccessFs::ReadFile | AccessFs::WriteFile))?
        .restrict_self()?;
    ensure!(restricted.ruleset != RulesetStatus::NotEnforced);
    Ok(())
}

/// The files in /etc that any account may read. A teacher who is root could read the keys and passwords too.
fn public_settings() -> impl Iterator<Item = PathBuf> {
    let is_public = |entry: &DirEntry| entry.metadata().is_ok_and(|it| it.permissions().mode() & 0o004 != 0);
    let entries = WalkDir::new("/etc").into_iter().filter_entry(is_public).flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(DirEntry::into_path)
}
