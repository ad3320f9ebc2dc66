//! Runs programs from the top of the checkout, with the checkout's own tools first on the PATH.

use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the checkout")
}

/// Holds a folder for each installed tool.
pub fn tools_folder() -> PathBuf {
    root().join(".tools")
}

fn search_path() -> OsString {
    let system = env::var_os("PATH").unwrap_or_default();
    let tools = fs::read_dir(tools_folder()).into_iter().flatten().flatten();
    // Where archives, cargo, conda (also on Windows) and npm put programs.
    let places = ["", "bin", "Library/bin", "node_modules/.bin"];
    let own = tools.flat_map(|tool| places.map(|place| tool.path().join(place))).filter(|path| path.is_dir());
    env::join_paths(own.chain(env::split_paths(&system))).unwrap_or(system)
}

pub fn find(program: &str) -> Option<PathBuf> {
    which::which_in(program, Some(search_path()), root()).ok()
}

/// `line` is split at spaces, so paths and other open-ended arguments go in `more`.
pub fn command(line: &str, more: &[&str]) -> Result<Command> {
    let mut words = line.split(' ');
    let program = words.next().unwrap_or_default();
    let mut command = Command::new(find(program).with_context(|| format!("`{program}` is not installed"))?);
    command.args(words).args(more).current_dir(root()).env("PATH", search_path());
    command.env("PLAYWRIGHT_BROWSERS_PATH", tools_folder().join("browsers"));
    // Trunk refuses the usual NO_COLOR=1, and wants a word.
    if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        command.env("NO_COLOR", "true");
    }
    Ok(command)
}

pub fn run(line: &str, more: &[&str]) -> Result<()> {
    eprintln!("$ {line} {}", more.join(" "));
    finish(line, &mut command(line, more)?)
}

pub fn finish(line: &str, command: &mut Command) -> Result<()> {
    ensure!(command.status().with_context(|| format!("`{line}` can't start"))?.success(), "`{line}` failed");
    Ok(())
}

/// What a command prints, if it is installed and succeeds.
pub fn output(line: &str, more: &[&str]) -> Option<String> {
    let output = command(line, more).ok()?.output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
}
