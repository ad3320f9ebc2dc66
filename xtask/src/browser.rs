//! Finds or installs the Chromium that tests and benchmarks drive.

use crate::engines::Programs;
use crate::install::apt;
use crate::shell::{command, find, finish, output, run};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::{env, process::Command};

/// The headless shell comes first because it opens pages much faster.
const USUAL_PLACES: [&str; 6] = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

/// Runs a command with the browser's path in `CHROMIUM`, and other programs' in their own variables.
pub fn run_with_chromium(line: &str, others: Programs) -> Result<()> {
    let chromium = match env::var("CHROMIUM") {
        Ok(path) => find(&path).with_context(|| format!("CHROMIUM is `{path}`, which is not a program"))?,
        Err(_) => installed().or_else(install).context(
            "can't install a browser. Install Chromium or Chrome, or set CHROMIUM to the path of one.",
        )?,
    };
    eprintln!("$ {line}");
    finish(line, command(line, &[])?.env("CHROMIUM", chromium).envs(others))
}

fn installed() -> Option<PathBuf> {
    let downloaded = || find(&output("node -p require('@playwright/test').chromium.executablePath()", &[])?);
    USUAL_PLACES.into_iter().filter_map(find).find(|path| runs(path)).or_else(downloaded)
}

/// Ubuntu's `chromium-browser` can be a stub that only prints advice. On Windows, asking opens a window.
fn runs(browser: &Path) -> bool {
    cfg!(windows) || Command::new(browser).arg("--version").output().is_ok_and(|asked| asked.status.success())
}

fn install() -> Option<PathBuf> {
    // First, because a container lacks the libraries that a downloaded browser needs.
    eprintln!("xtask: installing Chromium");
    let done = apt("fonts-liberation chromium-headless-shell").or_else(|_| apt("fonts-liberation chromium"));
    if let Some(chromium) = done.ok().and_then(|()| installed()) {
        return Some(chromium);
    }
    eprintln!("xtask: installing Chromium into .tools/browsers");
    run("npx --no -- playwright install --no-shell chromium", &[]).ok().and_then(|()| installed())
}
