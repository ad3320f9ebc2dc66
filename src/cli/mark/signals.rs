//! Holds back Ctrl-C and its like until the bot is stopped, which in a process group of its own they don't reach.

use signal_hook::{consts, flag, low_level};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{io, sync::Arc, sync::LazyLock};

static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn catch() -> io::Result<()> {
    let catch = |&signal: &i32| flag::register_usize(signal, CAUGHT.clone(), signal as usize).map(drop);
    // Off a terminal it may be under `nohup`, which this would undo.
    #[cfg(unix)]
    if io::IsTerminal::is_terminal(&io::stderr()) {
        catch(&consts::SIGHUP)?;
    }
    consts::TERM_SIGNALS.iter().try_for_each(catch)
}

pub fn caught() -> Option<i32> {
    Some(CAUGHT.load(Ordering::Relaxed) as i32).filter(|&signal| signal != 0)
}

/// Dies of the signal, if there was one, so that a shell's loop stops too.
pub fn pass_on() -> io::Result<()> {
    caught().map_or(Ok(()), low_level::emulate_default_handler)
}
