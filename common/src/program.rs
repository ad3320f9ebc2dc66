//! How a command line begins and ends.

use crate::console::{printable, warn};
use std::{io, process::ExitCode};

/// The arguments, or else the exit code after saying what is wrong with them. Help is printed, and exits.
pub fn arguments<T: clap::Parser>() -> Result<T, ExitCode> {
    T::try_parse().map_err(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        // Clap repeats a bad argument as it came, escape codes and all.
        error.to_string().lines().for_each(|line| warn(printable(line)));
        ExitCode::from(2)
    })
}

pub fn failed(error: anyhow::Error) -> ExitCode {
    // The reader has all that it wanted, as `head` does.
    if error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    warn(printable(&format!("error: {error:#}")));
    ExitCode::FAILURE
}
