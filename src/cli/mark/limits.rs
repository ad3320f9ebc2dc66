//! What one of a class's bots may use over its whole run.

use find_your_dogs::bots::{Cause, Limit, MOST_MEGABYTES, time_for_run};
use std::path::{Path, PathBuf};
use std::{fs, time::Duration};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use walkdir::WalkDir;

const MEGABYTE: u64 = 1 << 20;
/// Beyond those that the student handed in.
const MOST_WRITTEN_MEGABYTES: u64 = 100;
const MOST_WRITTEN_FILES: u32 = 10_000;
const MOST_THREADS: usize = 256;
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Limits {
    /// With --each, a bot's time for all its hunts [default: 300 for each 1,000 hunts, and at least 60]
    #[arg(long, value_name = "SECONDS", requires = "limited", value_parser = super::seconds::<86_400>)]
    time_limit: Option<Duration>,
    /// With --each, the most memory for a bot
    #[arg(long, value_name = "MB", requires = "limited", default_value_t = MOST_MEGABYTES)]
    #[arg(value_parser = clap::value_parser!(u64).range(64..=1_000_000))]
    pub memory: u64,
}

impl Limits {
    pub fn time(&self, games: u32) -> Duration {
        self.time_limit.unwrap_or(time_for_run(games))
    }
}

/// Measures the processes that this one has started, taken together, and their scratch folder.
pub struct Meter {
    time: Duration,
    memory: u64,
    scratch: PathBuf,
    /// The files and bytes that were there at first.
    handed_in: (u32, u64),
    system: System,
    looked_at: Duration,
}

impl Meter {
    pub fn new(limits: &Limits, games: u32, scratch: &Path) -> Self {
        Self {
            time: limits.time(games),
            memory: limits.memory,
            scratch: scratch.into(),
            handed_in: size_of(scratch).unwrap_or_default(),
            system: System::new(),
            looked_at: Duration::ZERO,
        }
    }

    /// The limit that the bot has passed, after running for so long.
    pub fn check(&mut self, elapsed: Duration) -> Option<Cause> {
        if elapsed < self.looked_at + BETWEEN_LOOKS {
            return None;
        }
        self.looked_at = elapsed;
        let processes = self.processes();
        let memory: u64 = processes.iter().map(|id| self.system.processes()[id].memory()).sum();
        let threads: usize = processes.iter().map(|&id| listed_for(id, "task").count().max(1)).sum();
        let limit = if elapsed > self.time {
            Limit::Time(self.time)
        } else if memory > self.memory * MEGABYTE {
            Limit::Memory(self.memory)
        } else if threads > MOST_THREADS {
            Limit::Threads(MOST_THREADS)
        } else if !self.fits_its_folder(&processes) {
            Limit::Folder(MOST_WRITTEN_MEGABYTES, MOST_WRITTEN_FILES)
        } else {
            return None;
        };
        Some(Cause::OverLimit(limit))
    }

    fn processes(&mut self) -> Vec<Pid> {
        let wanted = ProcessRefreshKind::nothing().with_memory().without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let mut family = vec![Pid::from_u32(std::process::id())];
        let mut next = 0;
        while let Some(&parent) = family.get(next) {
            let all = self.system.processes().values();
            family.extend(all.filter(|child| child.parent() == Some(parent)).map(|child| child.pid()));
            next += 1;
        }
        family.split_off(1)
    }

    fn fits_its_folder(&self, processes: &[Pid]) -> bool {
        let Some((files, bytes)) = size_of(&self.scratch) else { return false };
        // A temporary file often has no name, and is seen only among those that are open.
        let is_nameless = |file: &PathBuf| fs::read_link(file).is_ok_and(|name| !name.exists());
        let open = processes.iter().flat_map(|&id| listed_for(id, "fd")).filter(is_nameless);
        let nameless: u64 = open.filter_map(|file| Some(fs::metadata(file).ok()?.len())).sum();
        files <= self.handed_in.0 + MOST_WRITTEN_FILES
            && bytes + nameless <= self.handed_in.1 + MOST_WRITTEN_MEGABYTES * MEGABYTE
    }
}

/// Files and bytes. There is no telling, if a part is hidden from us.
fn size_of(folder: &Path) -> Option<(u32, u64)> {
    let mut sizes = WalkDir::new(folder).into_iter().map(|entry| Ok(entry?.metadata()?.len()));
    sizes.try_fold((0, 0), |(files, bytes): (u32, u64), size: std::io::Result<u64>| match size {
        Ok(size) => Some((files + 1, bytes.saturating_add(size))),
        Err(error) => (error.kind() == std::io::ErrorKind::NotFound).then_some((files, bytes)),
    })
}

/// A process's threads or open files, as Linux lists them. Elsewhere there are none.
fn listed_for(process: Pid, kind: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{process}/{kind}")).into_iter().flatten().flatten().map(|entry| entry.path())
}
