//! `mark --each`: a class of bots, on the same deals.
//!
//! Each is marked by a `mark` of its own, in a copy of its files. So nothing that one does by accident reaches another.

mod feedback;
mod marker;
mod roll;
mod row;
mod stage;
mod submission;

use super::{Options, signals};
use anyhow::{Context, Result, ensure};
use catalogue::text;
use common::console::{printable, say, warn};
use find_your_dogs::Settings;
use find_your_dogs::bots::{Marking, Report};
use indicatif::{ProgressBar, ProgressStyle};
use roll::Roll;
use row::Row;
use std::sync::Mutex;
use std::{fs, path::Path, process::ExitCode, thread};
use submission::Submission;

pub fn mark_each(folder: &Path, settings: &Settings, options: &Options) -> Result<ExitCode> {
    let (submissions, mut skipped) =
        submission::in_folder(folder).with_context(|| text!("each.unopened", folder = folder.display()))?;
    // Those that may be a student's work come last, where they are seen.
    skipped.sort_by_key(|file| file.reason != text!("each.system-file"));
    for file in &skipped {
        warn(printable(&text!("each.skipped", name = file.name, reason = file.reason)));
    }
    ensure!(!submissions.is_empty(), text!("each.empty", folder = folder.display()));
    // Before the marking, so that a bad path wastes no time.
    if let Some(folder) = &options.feedback {
        fs::create_dir_all(folder).with_context(|| text!("each.unwritten", file = folder.display()))?;
    }

    let (bots, rivals) = thread::scope(|scope| {
        let rivals = scope.spawn(|| Marking::of_rivals(settings, options.games));
        (mark_all(&submissions, settings, options), rivals.join().expect("marking doesn't panic"))
    });
    let Report { seed, rules, random, best, .. } = Report::new(&rivals, None);
    let roll = Roll { bots, skipped, games: options.games, seed, rules, random, best };
    let written = match (options.json, options.csv) {
        (true, _) => say(serde_json::to_string(&roll)?),
        (_, true) => say(roll.csv()?.trim_end()),
        _ => say(roll.text()),
    };
    if signals::caught().is_some() {
        warn(text!("each.interrupted"));
    } else if let Some(folder) = &options.feedback {
        feedback::write_all(folder, &roll, options.site.as_deref())?;
    }
    signals::pass_on()?;
    Ok(written.map(|()| ExitCode::SUCCESS)?)
}

/// One at a time on each core, and in their order at the end.
fn mark_all(submissions: &[Submission], settings: &Settings, options: &Options) -> Vec<Row> {
    let words = text!("each.progress", done = "{pos}", all = "{len}");
    let style = ProgressStyle::with_template(&format!("{{bar:40}} {words}")).expect("the template is valid");
    let bar = ProgressBar::new(submissions.len() as u64).with_style(style);
    bar.tick();
    let mut rows: Vec<Option<Row>> = submissions.iter().map(|_| None).collect();
    let waiting = Mutex::new(submissions.iter().zip(&mut rows));
    let next = || waiting.lock().ok()?.next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((submission, row)) = next() {
                    *row = Some(marker::mark(submission, settings, options));
                    bar.inc(1);
                }
            });
        }
    });
    bar.finish_and_clear();
    rows.into_iter().flatten().collect()
}
