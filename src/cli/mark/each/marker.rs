//! Marks one submission, by running this program on it.

use super::command::{Unready, command_for, text_of};
use super::row::Marked;
use super::{diagnosis, launcher::Launcher, submission::Submission};
use crate::mark::{Options, TICK, confinement::NOT_STARTED, signals};
use catalogue::text;
use find_your_dogs::bots::Cause;
use std::process::{Child, ExitStatus};
use std::{env, ffi::OsString, io, path::MAIN_SEPARATOR, thread};

/// `deal` is the first hunt's code.
pub fn mark(submission: &Submission, deal: &str, launcher: &Launcher, options: &Options) -> Marked {
    let tried = signals::caught().is_none().then(|| run(submission, deal, launcher, options));
    let mut marked = match tried {
        Some(Ok(marked)) => marked,
        Some(Err(Unready { why, printed })) if signals::caught().is_none() => {
            Marked { printed, ..Marked::unplayed(&Cause::NotStarted(why), deal) }
        }
        _ => return Marked::unplayed(&Cause::Interrupted, deal),
    };
    // So that it names files as the student knows them.
    let root = format!("{}{MAIN_SEPARATOR}", submission.folder().display());
    marked.printed = marked.printed.replace(&root, "").replace("\"./", "\"");
    diagnosis::add(&mut marked, submission, launcher);
    marked
}

fn run(
    submission: &Submission,
    deal: &str,
    launcher: &Launcher,
    options: &Options,
) -> Result<Marked, Unready> {
    let Options { games, timeout, limits, .. } = options;
    let scratch = submission.scratch.path();
    let flags = format!(
        "mark --json --save {deal} --games {games} --timeout {} --time-limit {} --memory {} --scratch",
        timeout.as_secs_f64(),
        limits.time(*games).as_secs_f64(),
        limits.memory,
    );
    let mut marker = vec![OsString::from(env::current_exe()?)];
    marker.extend(flags.split(' ').map(OsString::from).chain([scratch.into(), "--".into()]));
    let bot = command_for(submission, launcher, options)?;
    let folder = submission.main().path.parent().unwrap_or(scratch);

    let (out, errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
    let mut command = launcher.command(&marker, &bot, scratch, folder)?;
    let status = wait(command.stdout(out.try_clone()?).stderr(errors.try_clone()?).spawn()?)?;
    let errors = text_of(errors)?;
    let printed: String =
        errors.split_inclusive('\n').filter_map(|line| line.strip_prefix("bot: ")).collect();
    match (serde_json::from_str::<Marked>(&text_of(out)?), printed.strip_prefix(NOT_STARTED)) {
        (Ok(marked), Some(why)) if marked.games == 0 => Err(why.trim().to_string().into()),
        (Ok(marked), _) => Ok(Marked { printed, ..marked }),
        (Err(_), _) => Err(Unready { why: text!("each.lost", status = status), printed }),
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
