//! Finds or installs Firefox and WebKit, which play a short game of each beside the full suite in Chromium.

use crate::{install::apt, shell::find, tools::geckodriver};
use anyhow::{Context, Result};
use std::{env, path::PathBuf};

const FIREFOXES: [&str; 4] = [
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    r"C:\Program Files\Mozilla Firefox\firefox.exe",
];

/// Variables for the browser tests, which skip an engine that has none.
pub type Programs = Vec<(&'static str, PathBuf)>;

/// Also returns why each missing engine is skipped. With `CI` set, none may be.
pub fn find_all() -> Result<(Programs, Vec<String>)> {
    let mut programs = Vec::new();
    let mut skipped = Vec::new();
    for (engine, found) in [("Firefox", firefox()), ("WebKit", webkit())] {
        match found {
            Ok(found) => programs.extend(found),
            Err(error) if env::var_os("CI").is_some() => {
                return Err(error.context(format!("CI needs {engine}")));
            }
            Err(error) => skipped.push(format!("skipped {engine}: {error:#}")),
        }
    }
    Ok((programs, skipped))
}

fn firefox() -> Result<Programs> {
    let browser = found_or_installed(&FIREFOXES, "firefox-esr").context("install Firefox to test in it")?;
    geckodriver()?;
    Ok(vec![("FIREFOX", browser), ("GECKODRIVER", find("geckodriver").context("no geckodriver")?)])
}

fn webkit() -> Result<Programs> {
    let remedy = "it is tested on Linux, with the packages webkit2gtk-driver and xvfb";
    let driver =
        found_or_installed(&["WebKitWebDriver"], "webkit2gtk-driver libgl1-mesa-dri libegl1 libgles2");
    let driver = driver.context(remedy)?;
    found_or_installed(&["xvfb-run"], "xvfb xauth").context(remedy)?;
    Ok(vec![("WEBKIT_DRIVER", driver)])
}

fn found_or_installed(programs: &[&str], packages: &str) -> Result<PathBuf> {
    let found = || programs.iter().find_map(|program| find(program));
    if found().is_none() {
        eprintln!("xtask: installing {packages}");
        apt(packages)?;
    }
    found().context("it is still missing")
}
