//! Passes on what a bot writes to standard error, made safe for a terminal. Of a flood, only the ends are shown.

use catalogue::text;
use common::console::{Line, printable, read_line, warn};
use indicatif::ProgressBar;
use std::{collections::VecDeque, io::BufReader, process::ChildStderr, sync::mpsc, thread, time::Duration};

const FIRST_LINES: usize = 100;
/// Enough for the stack trace of a crash.
const LAST_LINES: usize = 20;

pub struct Chatter(mpsc::Receiver<()>);

pub fn relay(errors: ChildStderr, bar: ProgressBar, all: bool) -> Chatter {
    let (running, ended) = mpsc::channel();
    thread::spawn(move || {
        let show = |line: &str| bar.suspend(|| warn(format!("bot: {}", printable(line))));
        let mut errors = BufReader::new(errors);
        let mut count = 0;
        let mut last = VecDeque::new();
        while let Ok(Line::Text(line) | Line::TooLong(line)) = read_line(&mut errors) {
            count += 1;
            if all || count <= FIRST_LINES {
                show(&line);
            } else {
                last.push_back(line);
                last.drain(..last.len().saturating_sub(LAST_LINES));
            }
        }
        if !all && count > FIRST_LINES + LAST_LINES {
            show(&text!("mark.left-out", lines = count - FIRST_LINES - LAST_LINES));
        }
        last.iter().for_each(|line| show(line));
        drop(running);
    });
    Chatter(ended)
}

impl Chatter {
    /// Waits for the bot's last words, though not on a process that has outlived it.
    pub fn finish(self) {
        _ = self.0.recv_timeout(Duration::from_secs(2));
    }
}
