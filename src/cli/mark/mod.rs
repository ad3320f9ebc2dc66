//! Marks a bot.
//!
//! The referee talks to the bot on a thread of its own, in plain blocking calls, which are the fastest. This thread
//! watches the clock, and can report and stop wherever a bot has left the other stuck.

mod chatter;
pub mod confinement;
mod each;
mod limits;
#[cfg(target_os = "linux")]
mod orphans;
mod process;
mod referee;
mod signals;
mod spreadsheet;
mod table;
mod unstartable;
mod wire;

use anyhow::{Context, Result};
use catalogue::text;
use common::console::{printable, say, warn};
use find_your_dogs::Settings;
use find_your_dogs::bots::{Cause, Marking, Report};
use indicatif::{ProgressBar, ProgressStyle};
use limits::{Limits, Meter};
use process::Process;
use referee::{Timed, lock, referee};
use std::io::{IsTerminal, stdout};
use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::{ffi::OsString, path::PathBuf, process::ExitCode, thread, time::Duration};

const TICK: Duration = Duration::from_millis(20);

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("limited").args(["each", "scratch"])))]
pub struct Options {
    /// How many hunts to play
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// Time for each answer. The first gets 5 seconds more.
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds::<3600>)]
    timeout: Duration,
    /// Report as one JSON object
    #[arg(long)]
    json: bool,
    /// Report as a row each for the bot, random play and best play, or with --each for each student
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Mark a class: a file or a folder for each student, in FOLDER or in a course platform's zip
    #[arg(long, value_name = "FOLDER", conflicts_with = "command")]
    each: Option<PathBuf>,
    /// With --each, write a file for each student into FOLDER
    #[arg(long, value_name = "FOLDER", requires = "each")]
    feedback: Option<PathBuf>,
    /// The address of your copy of the game, for the links in the feedback
    #[arg(long, value_name = "ADDRESS", requires = "feedback")]
    site: Option<String>,
    /// With --each, let the bots do whatever you can
    #[arg(long, requires = "each")]
    unconfined: bool,
    #[command(flatten)]
    limits: Limits,
    /// The folder of one of a class's bots, whose limits then apply. --each passes it to each `mark` that it starts.
    #[arg(long, hide = true)]
    scratch: Option<PathBuf>,
    /// The bot's program and its arguments, after --
    #[arg(required_unless_present = "each", last = true)]
    command: Vec<OsString>,
}

fn seconds<const MOST: u32>(text: &str) -> Result<Duration> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.1..=MOST.into()).contains(seconds));
    seconds.map(Duration::from_secs_f64).context(text!("mark.bad-timeout", most = MOST))
}

pub fn mark(settings: &Settings, options: &Options, trace: bool) -> Result<ExitCode> {
    signals::catch()?;
    if let Some(folder) = &options.each {
        return each::mark_each(folder, settings, options);
    }
    let shared = Arc::new(Mutex::new(Timed::new(Marking::new(settings, options.games), trace)));
    let (timed, cause) = run(&shared, options, trace);

    let command = options.command.iter().map(|word| printable(&word.to_string_lossy())).collect();
    let fault = cause.map(|cause| timed.marking.fault(&cause));
    let report = Report { command, ..Report::new(&timed.marking, fault) };
    let written = say(match (options.json, options.csv) {
        (true, _) => serde_json::to_string(&report)?,
        (_, true) => spreadsheet::csv(&report)?.trim_end().into(),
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
type End<'a> = (MutexGuard<'a, Timed>, Option<Cause>);

fn run<'a>(shared: &'a Arc<Mutex<Timed>>, options: &Options, trace: bool) -> End<'a> {
    let meter = options.scratch.as_ref().map(|scratch| Meter::new(&options.limits, options.games, scratch));
    let (mut process, wire, errors) = match Process::start(&options.command) {
        Ok(started) => started,
        Err(cause) => return (lock(shared), Some(cause)),
    };
    let bar = progress_bar(options.games, trace);
    let chatter = chatter::relay(errors, bar.clone(), trace);
    let (done, outcome) = mpsc::channel();
    let marking = shared.clone();
    let games = options.games;
    thread::spawn(move || done.send(referee(&marking, games, wire)));

    let (marking, cause) = watch(shared, options, meter, &outcome, &bar);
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
    (marking, status.map(|status| Cause::Exited(Some(status.to_string()))).or(cause))
}

fn watch<'a>(
    shared: &'a Mutex<Timed>,
    options: &Options,
    mut meter: Option<Meter>,
    outcome: &mpsc::Receiver<Option<Cause>>,
    bar: &ProgressBar,
) -> End<'a> {
    let mut elapsed = Duration::ZERO;
    loop {
        match outcome.recv_timeout(TICK) {
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            sent => return (lock(shared), sent.expect("the referee doesn't panic")),
        }
        // Counting ticks, not reading a clock, spares the bot when this program is suspended.
        elapsed += TICK;
        let over_limit = meter.as_mut().and_then(|meter| meter.check(elapsed));
        let mut timed = lock(shared);
        timed.waited += TICK;
        let limit = timed.marking.time_allowed(options.timeout);
        let interrupted = signals::caught().is_some().then_some(Cause::Interrupted);
        let finished = timed.marking.finished();
        if let Some(cause) =
            interrupted.or(over_limit).or((timed.waited > limit).then_some(Cause::Hung(limit)))
        {
            // Being slow to exit after the last hunt is no fault.
            return (timed, (finished < options.games).then_some(cause));
        }
        drop(timed);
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
