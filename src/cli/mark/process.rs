//! Starts a bot, and leaves nothing of it running.

use super::{fault::Cause, wire::Wire};
use std::ffi::OsString;
use std::process::{Child, ChildStderr, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// Dropping it kills the bot and all that the bot started.
pub struct Process(Child);

impl Process {
    pub fn start(words: &[OsString]) -> Result<(Self, Wire, ChildStderr), Cause> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(target_os = "linux")]
        orphans::adopt();
        let mut child =
            command.spawn().map_err(|error| Cause::NotStarted(words[0].display().to_string(), error))?;
        let (Some(input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped")
        };
        Ok((Self(child), Wire::new(input, output), errors))
    }

    pub fn exit_within(&mut self, time: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + time;
        loop {
            match self.0.try_wait() {
                Ok(None) if Instant::now() < deadline => std::thread::sleep(Duration::from_millis(2)),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        #[cfg(unix)]
        kill(-self.0.id().cast_signed());
        #[cfg(windows)]
        drop(Command::new("taskkill").args(["/F", "/T", "/PID", &self.0.id().to_string()]).output());
        _ = self.0.kill();
        _ = self.0.wait();
        #[cfg(target_os = "linux")]
        orphans::kill_all();
    }
}

/// A negative number is a process group.
#[cfg(unix)]
fn kill(id: i32) -> bool {
    nix::sys::signal::kill(nix::unistd::Pid::from_raw(id), nix::sys::signal::SIGKILL).is_ok()
}

/// A bot's children can leave its process group. Linux hands them to this program once their parents are gone.
#[cfg(target_os = "linux")]
mod orphans {
    use std::{fs, process};

    pub fn adopt() {
        _ = nix::sys::prctl::set_child_subreaper(true);
    }

    /// Each death may hand over another generation.
    pub fn kill_all() {
        while children().filter(|&child| super::kill(child)).count() > 0 && nix::sys::wait::wait().is_ok() {}
    }

    fn children() -> impl Iterator<Item = i32> {
        let parent = format!("\nPPid:\t{}\n", process::id());
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(move |entry| {
            let id = entry.file_name().to_str()?.parse().ok()?;
            String::from_utf8_lossy(&fs::read(entry.path().join("status")).ok()?)
                .contains(&parent)
                .then_some(id)
        })
    }
}
