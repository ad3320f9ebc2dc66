//! Starts a bot, and leaves nothing of it running.

use super::{unstartable::why_not, wire::Wire};
use find_your_dogs::bots::Cause;
#[cfg(unix)]
use nix::{
    sys::signal::{SIGKILL, killpg},
    unistd::Pid,
};
use std::ffi::OsString;
use std::process::{Child, ChildStderr, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// Dropping it kills the bot and all that the bot started.
pub struct Process {
    child: Child,
    /// Dropped after the child, when its runaways have been handed over.
    #[cfg(target_os = "linux")]
    _orphans: super::orphans::Orphans,
}

impl Process {
    pub fn start(words: &[OsString]) -> Result<(Self, Wire, ChildStderr), Cause> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // As in the workshop, whatever the shell has set: a forgotten flush is then no fault.
        command.env("PYTHONUNBUFFERED", "1").env("PYTHONUTF8", "1");
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(target_os = "linux")]
        let _orphans = super::orphans::Orphans::adopt();
        let mut child =
            command.spawn().map_err(|error| Cause::NotStarted(why_not(words[0].as_ref(), &error)))?;
        let (Some(input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped")
        };
        let process = Self {
            child,
            #[cfg(target_os = "linux")]
            _orphans,
        };
        Ok((process, Wire::new(input, output), errors))
    }

    pub fn exit_within(&mut self, time: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + time;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => std::thread::sleep(Duration::from_millis(2)),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        #[cfg(unix)]
        killpg(Pid::from_raw(self.child.id().cast_signed()), SIGKILL).ok();
        #[cfg(windows)]
        drop(Command::new("taskkill").args(["/F", "/T", "/PID", &self.child.id().to_string()]).output());
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
