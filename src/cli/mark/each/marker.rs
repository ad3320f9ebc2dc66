//! Marks one submission, by running this program on it.

use super::row::{Marked, Row};
use super::stage::{Staged, Unready, stage};
use super::submission::Submission;
use crate::mark::{Options, TICK, signals};
use catalogue::text;
use find_your_dogs::bots::{Cause, Fault};
use find_your_dogs::{Game, Settings};
use std::io::{self, Read, Seek};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::{env, fs::File, path::MAIN_SEPARATOR, thread};

pub fn mark(submission: &Submission, settings: &Settings, options: &Options) -> Row {
    let deal = Game::new(settings.clone()).save();
    let failed = |cause| Marked { fault: Some(Fault::new(&cause, 1, 1, deal.clone())), ..Marked::default() };
    let (marked, printed) = match signals::caught() {
        Some(_) => (failed(Cause::Interrupted), String::new()),
        None => in_a_copy(submission, &deal, options)
            .unwrap_or_else(|Unready { why, printed }| (failed(Cause::NotStarted(why)), printed)),
    };
    Row::new(submission, marked, printed, options.games)
}

/// The report, and what the bot printed, which names its files as the student knows them.
fn in_a_copy(submission: &Submission, deal: &str, options: &Options) -> Result<(Marked, String), Unready> {
    let copy = tempfile::Builder::new().prefix("bot").tempdir()?;
    let root = format!("{}{MAIN_SEPARATOR}", copy.path().display());
    let local = |printed: String| printed.replace(&root, "").replace("\"./", "\"");
    (stage(submission, copy.path()).and_then(|staged| run(&staged, deal, options)))
        .map(|(marked, printed)| (marked, local(printed)))
        .map_err(|Unready { why, printed }| Unready { why, printed: local(printed) })
}

fn run(
    Staged { folder, command }: &Staged,
    deal: &str,
    options: &Options,
) -> Result<(Marked, String), Unready> {
    let out = tempfile::tempfile()?;
    let errors = tempfile::tempfile()?;
    let games = options.games.to_string();
    let timeout = options.timeout.as_secs_f64().to_string();
    let mut marker = Command::new(env::current_exe()?);
    marker
        .args(["mark", "--json", "--save", deal, "--games", &games, "--timeout", &timeout, "--"])
        .args(command);
    marker.current_dir(folder).stdin(Stdio::null()).stdout(out.try_clone()?).stderr(errors.try_clone()?);
    let status = wait(marker.spawn()?)?;
    let printed = text_of(errors)?
        .lines()
        .filter_map(|line| Some(format!("{}\n", line.strip_prefix("bot: ")?)))
        .collect();
    match serde_json::from_str(&text_of(out)?) {
        Ok(marked) => Ok((marked, printed)),
        Err(_) => Err(Unready { why: text!("each.lost", status = status), printed }),
    }
}

/// Passes on a request to stop, so that the marker ends its bot and reports how far it came.
fn wait(mut marker: Child) -> io::Result<ExitStatus> {
    while signals::caught().is_none() {
        match marker.try_wait()? {
            Some(status) => return Ok(status),
            None => thread::sleep(TICK),
        }
    }
    #[cfg(unix)]
    nix::sys::signal::kill(nix::unistd::Pid::from_raw(marker.id().cast_signed()), nix::sys::signal::SIGTERM)
        .ok();
    marker.wait()
}

fn text_of(mut file: File) -> io::Result<String> {
    let mut text = String::new();
    file.rewind()?;
    file.read_to_string(&mut text)?;
    Ok(text)
}
