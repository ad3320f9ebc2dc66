//! `mark --each`: a class of bots, on the same deals.
//!
//! Every student's files are copied first. Then each copy is marked by a `mark` of its own, with the bot confined.

mod command;
mod diagnosis;
mod feedback;
mod files;
mod interpreter;
mod java;
mod launcher;
mod marker;
mod program;
mod roll;
mod row;
mod students;
mod submission;

use super::{Options, confinement::Confinement, signals};
use anyhow::{Context, Result, ensure};
use catalogue::text;
use common::console::{printable, say, warn};
use files::Copier;
use find_your_dogs::bots::{Cause, Marking, Report};
use find_your_dogs::{Game, Settings};
use indicatif::{ProgressBar, ProgressStyle};
use launcher::Launcher;
use roll::Roll;
use row::{Marked, Row};
use std::sync::Mutex;
use std::{fs, path::Path, process::ExitCode, thread};
use students::{Class, Skipped, Student};
use submission::Submission;

/// A student, and the copy of their files or why nothing in them can be run.
type Work = (Student, Result<Submission>);

/// `source` is a folder or a zip.
pub fn mark_each(source: &Path, settings: &Settings, options: &Options) -> Result<ExitCode> {
    if !options.unconfined {
        Confinement::check()?;
    }
    let (work, skipped) = copy_all(source, options.feedback.as_deref())
        .with_context(|| text!("each.unopened", folder = source.display()))?;
    for file in &skipped {
        warn(printable(&text!("each.skipped", name = file.name, reason = file.reason)));
    }
    ensure!(!work.is_empty(), text!("each.empty", folder = source.display()));
    // Before the marking, so that a bad path wastes no time.
    if let Some(folder) = &options.feedback {
        fs::create_dir_all(folder).with_context(|| text!("each.unwritten", file = folder.display()))?;
    }
    let launcher = Launcher::new(work.iter().flat_map(|(_, submission)| submission), !options.unconfined);
    launcher.check(&[source, options.feedback.as_deref().unwrap_or(source)])?;

    let deal = Game::new(settings.clone()).save();
    let (bots, rivals) = thread::scope(|scope| {
        let rivals = scope.spawn(|| Marking::of_rivals(settings, options.games));
        (mark_all(work, &deal, &launcher, options), rivals.join().expect("marking doesn't panic"))
    });
    let Report { seed, rules, random, best, .. } = Report::new(&rivals, None);
    let roll = Roll { bots, skipped, games: options.games, seed, rules, random, best };
    let written = match (options.json, options.csv) {
        (true, _) => say(serde_json::to_string(&roll)?),
        (_, true) => say(roll.csv()?.trim_end()),
        _ => say(roll.text()),
    };
    if roll.bots.iter().any(Row::is_interrupted) {
        warn(text!("each.interrupted"));
    }
    if let Some(folder) = &options.feedback {
        feedback::write_all(folder, &roll, options.site.as_deref())?;
    }
    signals::pass_on()?;
    Ok(written.map(|()| ExitCode::SUCCESS)?)
}

fn copy_all(source: &Path, letters: Option<&Path>) -> Result<(Vec<Work>, Vec<Skipped>)> {
    let unpacked = tempfile::tempdir()?;
    let Class { work, mut skipped } = if source.is_file() {
        Copier::for_a_class().unpack(source, unpacked.path())?;
        Class::in_zip(unpacked.path())?
    } else {
        Class::in_folder(source, letters)?
    };
    // Those that may be a student's work come last, where they are seen.
    skipped.sort_by_key(|file| file.reason != text!("each.system-file"));
    Ok((work.into_iter().map(|(student, parts)| (student, Submission::copy(&parts))).collect(), skipped))
}

/// One at a time on each core, and in their order at the end.
fn mark_all(work: Vec<Work>, deal: &str, launcher: &Launcher, options: &Options) -> Vec<Row> {
    let words = text!("each.progress", done = "{pos}", all = "{len}");
    let style = ProgressStyle::with_template(&format!("{{bar:40}} {words}")).expect("the template is valid");
    let bar = ProgressBar::new(work.len() as u64).with_style(style);
    bar.tick();
    let mut rows: Vec<Option<Row>> = work.iter().map(|_| None).collect();
    let waiting = Mutex::new(work.into_iter().zip(&mut rows));
    let next = || waiting.lock().ok()?.next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(((student, submission), row)) = next() {
                    let marked = match &submission {
                        Ok(submission) => marker::mark(submission, deal, launcher, options),
                        Err(why) => Marked::unplayed(
                            &Cause::NotStarted(text!("each.unrunnable", why = format!("{why:#}"))),
                            deal,
                        ),
                    };
                    *row = Some(Row::new(student, submission.ok().map(|it| it.file), marked, options.games));
                    bar.inc(1);
                }
            });
        }
    });
    bar.finish_and_clear();
    rows.into_iter().flatten().collect()
}
