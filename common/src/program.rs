//! How a command line begins and ends.

use crate::Seed;
use crate::console::{printable, warn};
use anyhow::{Context, Result};
use std::{io, process::ExitCode};

/// All of a `main` whose work either succeeds or fails.
pub fn main<T: clap::Parser>(run: impl FnOnce(T) -> Result<()>) -> ExitCode {
    match arguments() {
        Ok(arguments) => run(arguments).map_or_else(failed, |()| ExitCode::SUCCESS),
        Err(refused) => refused,
    }
}

/// The `--seed` flag, or else a random one.
pub fn seed(flag: Option<Seed>) -> Result<Seed> {
    flag.or_else(Seed::random).context("There are no random numbers here, so pass --seed.")
}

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
