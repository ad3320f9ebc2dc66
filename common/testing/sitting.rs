//! A program on a terminal, answered one question at a time, for tests in which the moment of a key matters.

use nix::poll::{PollFd, PollFlags, poll};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::process::{Child, Command};

/// Only so that a broken test ends.
const PATIENCE_MS: u16 = 30_000;

pub struct Sitting {
    child: Child,
    screen: File,
}

impl Sitting {
    pub fn at(mut command: Command) -> Self {
        let terminal = nix::pty::openpty(None, None).unwrap();
        let end = || terminal.slave.try_clone().unwrap();
        let child = command.env("NO_COLOR", "1").stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
        Self { child, screen: terminal.master.into() }
    }

    /// Waits for these words, and returns what was shown up to their end.
    pub fn until(&mut self, words: &str) -> String {
        let mut shown = Vec::new();
        let mut byte = [0];
        while !shown.ends_with(words.as_bytes()) {
            let has_more =
                poll(&mut [PollFd::new(self.screen.as_fd(), PollFlags::POLLIN)], PATIENCE_MS) == Ok(1);
            let is_open = has_more && self.screen.read_exact(&mut byte).is_ok();
            assert!(is_open, "no {words:?} in:\n{}", String::from_utf8_lossy(&shown));
            shown.extend(byte);
        }
        String::from_utf8(shown).unwrap()
    }

    /// Types a line once these words have been shown.
    pub fn answer(&mut self, words: &str, line: &str) -> String {
        let shown = self.until(words);
        writeln!(self.screen, "{line}").unwrap();
        shown
    }

    /// Closes the window, which takes the terminal away and sends a hang-up.
    #[allow(dead_code, reason = "only Battleships has a friend to tell")]
    pub fn close(mut self) {
        self.screen = File::open("/dev/null").unwrap();
        kill(Pid::from_raw(self.child.id() as i32), Signal::SIGHUP).unwrap();
        self.child.wait().unwrap();
    }

    /// Presses Ctrl+C, and returns all that was shown and not yet read.
    pub fn interrupt(mut self) -> String {
        kill(Pid::from_raw(self.child.id() as i32), Signal::SIGINT).unwrap();
        let mut shown = Vec::new();
        // On Linux, a terminal that everyone has left ends with an error.
        _ = self.screen.read_to_end(&mut shown);
        String::from_utf8(shown).unwrap()
    }
}

impl Drop for Sitting {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
