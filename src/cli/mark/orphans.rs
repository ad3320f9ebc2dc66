//! A bot's children can leave its process group. Linux hands them to this program once their parents are gone.

use nix::sys::signal::{SIGKILL, kill};
use nix::{sys::wait::waitpid, unistd::Pid};
use std::{fs, process};

/// Dropping it kills them.
pub struct Orphans {
    /// A shell can leave children of its own here, such as the `tee` of `> >(tee report)`.
    spared: Vec<Pid>,
}

impl Orphans {
    pub fn adopt() -> Self {
        _ = nix::sys::prctl::set_child_subreaper(true);
        Self { spared: children().collect() }
    }
}

impl Drop for Orphans {
    /// Each death may hand over another generation.
    fn drop(&mut self) {
        let end = |&child: &Pid| kill(child, SIGKILL).is_ok() && waitpid(child, None).is_ok();
        while children().filter(|child| !self.spared.contains(child)).filter(end).count() > 0 {}
    }
}

fn children() -> impl Iterator<Item = Pid> {
    let parent = format!("\nPPid:\t{}\n", process::id());
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(move |entry| {
        let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?);
        String::from_utf8_lossy(&fs::read(entry.path().join("status")).ok()?).contains(&parent).then_some(id)
    })
}
