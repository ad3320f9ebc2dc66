//! Standard input, read on a thread of its own, so that a question can also hear Ctrl+C or the other side.

use crate::lines::{Line, read_line};
use signal_hook::{consts::SIGINT, consts::SIGTERM, flag};
use std::io::{self, BufRead};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::{thread, time::Duration};

/// A line is read only when one is wanted, so that what is typed ahead can still be dropped.
struct Keyboard {
    wanted: Sender<()>,
    lines: Receiver<io::Result<Line>>,
    is_reading: bool,
}

static KEYBOARD: LazyLock<Mutex<Keyboard>> = LazyLock::new(|| {
    let (wanted, requests) = channel();
    let (typed, lines) = channel();
    thread::spawn(move || requests.iter().try_for_each(|()| typed.send(whole_line())));
    Mutex::new(Keyboard { wanted, lines, is_reading: false })
});

/// A second Ctrl+C ends the program at once.
static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let pressed = Arc::<AtomicBool>::default();
    _ = flag::register_conditional_default(SIGINT, pressed.clone());
    _ = flag::register(SIGINT, pressed.clone());
    pressed
});

/// Whether Ctrl+C has been pressed. Until this is first asked, it ends the program as usual.
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// From now on, closing the terminal or being asked to terminate counts as Ctrl+C.
pub fn interrupt_when_closed() -> io::Result<()> {
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGHUP, INTERRUPTED.clone())?;
    flag::register(SIGTERM, INTERRUPTED.clone()).map(drop)
}

/// Nothing, if no line comes in that time.
pub(crate) fn line_within(time: Duration) -> Option<io::Result<Line>> {
    let mut keyboard = KEYBOARD.lock().unwrap_or_else(PoisonError::into_inner);
    if !keyboard.is_reading {
        keyboard.is_reading = keyboard.wanted.send(()).is_ok();
    }
    let line = keyboard.lines.recv_timeout(time).ok();
    keyboard.is_reading = line.is_none();
    line
}

/// Drops what has been typed at a terminal while nothing was asked. Input from a pipe or a file stays.
pub fn forget_typing() {
    #[cfg(unix)]
    nix::sys::termios::tcflush(io::stdin(), nix::sys::termios::FlushArg::TCIFLUSH).ok();
}

fn whole_line() -> io::Result<Line> {
    let mut input = io::stdin().lock();
    let line = read_line(&mut input)?;
    if let Line::TooLong(_) = line {
        input.skip_until(b'\n')?;
    }
    Ok(line)
}
