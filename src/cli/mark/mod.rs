//! Marks a bot.
//!
//! The referee talks to the bot on a thread of its own, in plain blocking calls, which are the fastest. This thread
//! watches the clock, and can report and stop wherever a bot has left the other stuck.

mod chatter;
mod fault;
mod marking;
#[cfg(target_os = "linux")]
mod orphans;
mod process;
mod referee;
mod report;
mod rivals;
mod scores;
mod signals;
mod table;
mod wire;

use anyhow::{Context, Result};
use catalogue::text;
use common::console::{printable, say, warn};
use fault::Cause;
use find_your_dogs::Settings;
use indicatif::{ProgressBar, ProgressStyle};
use marking::{Marking, lock};
use process::Process;
use referee::referee;
use report::Report;
use std::io::{IsTerminal, stdout};
use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::{ffi::OsString, process::ExitCode, thread, time::Duration};

/// Added to the time for a bot's first answer.
const TIME_TO_START: Duration = Duration::from_secs(5);
const TICK: Duration = Duration::from_millis(20);

#[derive(clap::Args)]
pub struct Options {
    /// How many hunts to play
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// Time for each answer. The first gets 5 seconds more.
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    /// Report as one JSON object
    #[arg(long)]
    json: bool,
    /// Report as a row each for the bot, random play and best play
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// The bot's program and its arguments, after --
    #[arg(required = true, last = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.1..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).context(text!("mark.bad-timeout"))
}

pub fn mark(settings: &Settings, options: &Options, trace: bool) -> Result<ExitCode> {
    signals::catch()?;
    let shared = Arc::new(Mutex::new(Marking::new(settings, trace)));
    let (marking, cause) = run(&shared, options, trace);

    let command = options.command.iter().map(|word| printable(&word.to_string_lossy())).collect();
    let fault = cause.map(|cause| marking.fault(&cause));
    let report = Report { fault, ..Report::new(command, settings, options.games, &marking) };
    let written = say(match (options.json, options.csv) {
        (true, _) => serde_json::to_string(&report)?,
        (_, true) => report.csv()?.trim_end().into(),
        _ => table::text(&report),
    });
    // On a terminal, the text has just said these.
    if options.json || options.csv || !stdout().is_terminal() {
        // Named, for whoever marks a class in a loop.
        let bot: String = report.command.join(" ").chars().take(60).collect();
        report.warning.iter().for_each(|warning| warn(format!("warning: {warning} [{bot}]")));
        report.fault.iter().for_each(|fault| warn(format!("error: {} [{bot}]", fault.message)));
    }
    signals::pass_on()?;
    Ok(if report.fault.is_some() { ExitCode::FAILURE } else { written.map(|()| ExitCode::SUCCESS)? })
}

/// The marking, locked so that it can change no more, and what cut the marking short.
type End<'a> = (MutexGuard<'a, Marking>, Option<Cause>);

fn run<'a>(shared: &'a Arc<Mutex<Marking>>, options: &Options, trace: bool) -> End<'a> {
    let (mut process, wire, errors) = match Process::start(&options.command) {
        Ok(started) => started,
        Err(cause) => return (lock(shared), Some(cause)),
    };
    let bar = progress_bar(options.games, trace);
    let chatter = chatter::relay(errors, bar.clone(), trace);
    let (done, outcome) = mpsc::channel();
    let (marking, games) = (shared.clone(), options.games);
    thread::spawn(move || done.send(referee(&marking, games, wire)));

    let (marking, cause) = watch(shared, options, &outcome, &bar);
    let status = match cause {
        // Its output closes a moment before it has a status.
        Some(Cause::Exited(_)) => process.exit_within(Duration::from_secs(1)),
        // It may have crashed, and left a child to hold its output open.
        Some(Cause::Hung(_)) => process.exit_within(Duration::ZERO).filter(|status| !status.success()),
        _ => None,
    };
    drop(process);
    bar.finish_and_clear();
    chatter.finish();
    (marking, status.map(|status| Cause::Exited(Some(status))).or(cause))
}

fn watch<'a>(
    shared: &'a Mutex<Marking>,
    options: &Options,
    outcome: &mpsc::Receiver<Option<Cause>>,
    bar: &ProgressBar,
) -> End<'a> {
    loop {
        match outcome.recv_timeout(TICK) {
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            sent => return (lock(shared), sent.expect("the referee doesn't panic")),
        }
        let mut marking = lock(shared);
        // Counting ticks, not reading a clock, spares the bot when this program is suspended.
        marking.waited += TICK;
        let is_first = (marking.hunt, marking.turn, marking.scores.bot.games) == (1, 1, 0);
        let limit = options.timeout + if is_first { TIME_TO_START } else { Duration::ZERO };
        let interrupted = signals::caught().is_some().then_some(Cause::Interrupted);
        let finished = marking.scores.bot.games;
        if let Some(cause) = interrupted.or((marking.waited > limit).then_some(Cause::Hung(limit))) {
            // Being slow to exit after the last hunt is no fault.
            return (marking, (finished < options.games).then_some(cause));
        }
        drop(marking);
        bar.set_position(finished.into());
    }
}

/// It draws only on a terminal.
fn progress_bar(games: u32, trace: bool) -> ProgressBar {
    let words = text!("mark.progress", done = "{human_pos}", all = "{human_len}", time = "{eta}");
    let style = ProgressStyle::with_template(&format!("{{bar:40}} {words}"));
    let bar = if trace { ProgressBar::hidden() } else { ProgressBar::new(games.into()) };
    bar.with_style(style.expect("the template is valid"))
}
