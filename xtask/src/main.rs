//! `cargo xtask`: each command first installs what it needs.

mod browser;
mod engines;
mod fuzz;
mod install;
mod languages;
mod shell;
mod site;
mod tools;

use anyhow::{Context, Result, bail};
use shell::{root, run};
use std::{env, fs, path::PathBuf, process::ExitCode};

const USAGE: &str = "Usage: cargo xtask COMMAND
  serve [FLAGS]  Play the release build, rebuilt as you edit. Flags go to `trunk serve`.
  check          Run the formatters, linters, type checker and native tests.
  test           Check, and then test the release build in browsers.
  dist           Write the release site to dist/.
    --answers    Put the lessons' answers on it too.
    --site URL   The address that it will have, which gives link previews their picture.
  bench [REV]    Print every figure that the docs quote. Given a git revision, time its site beside this one.
  fuzz SECONDS   Search for input that breaks a parser.
  map            Redraw www/map/geography.js from the map data.
  screenshot     Retake the README's pictures.";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match dispatch(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(arguments: &[&str]) -> Result<()> {
    match arguments {
        ["serve", flags @ ..] => serve(flags),
        ["check"] => check(),
        ["test"] => test(),
        ["dist", flags @ ..] => dist(flags),
        ["bench"] => bench(None),
        ["bench", revision] => bench(Some(revision)),
        ["fuzz", seconds] => fuzz::fuzz(seconds),
        ["screenshot"] => drive_release("node xtask/screenshot.js", Vec::new()),
        ["map"] => tools::npm_packages().and_then(|()| run("node xtask/map.js", &[])),
        ["post-build"] => site::post_build(),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("unknown command `{}`\n{USAGE}", arguments.join(" ")),
    }
}

fn serve(flags: &[&str]) -> Result<()> {
    tools::for_building()?;
    let mut matches = shell::command("cargo run --quiet --package battleships -- serve", &[])?.spawn()?;
    // This site has no service worker, so it must not replace the one in dist/.
    let served = run("trunk serve --release --dist target/served", flags);
    _ = matches.kill();
    served
}

fn dist(mut flags: &[&str]) -> Result<()> {
    // xtask/bundle.js reads these.
    let mut variables = vec![("FOR_HOSTING", "1")];
    while let [flag, rest @ ..] = flags {
        flags = match (*flag, rest) {
            ("--answers", rest) => {
                variables.push(("LESSON_ANSWERS", "1"));
                rest
            }
            ("--site", [address, rest @ ..]) if is_site_address(address) => {
                variables.push(("SITE_ADDRESS", address));
                rest
            }
            ("--site", _) => {
                bail!("--site takes the full address of the site's folder, such as https://example.org/dogs/")
            }
            _ => bail!("unknown flag `{flag}`\n{USAGE}"),
        };
    }
    tools::for_building()?;
    let line = "trunk build --release";
    eprintln!("$ {line}");
    shell::finish(line, shell::command(line, &[])?.envs(variables))
}

fn is_site_address(address: &str) -> bool {
    let rest = address.strip_prefix("https://").or(address.strip_prefix("http://"));
    rest.is_some_and(|rest| !rest.is_empty() && !rest.contains(['?', '#']))
}

fn check() -> Result<()> {
    tools::for_building()?;
    // It writes the types that the type checker reads, and the unbundled site that some browser tests play.
    run("trunk build --dist target/plain", &[])?;
    tools::rust_linters()?;
    tools::for_starter_bots()?;
    run("cargo fmt --all --check", &[])?;
    run("cargo clippy --workspace --all-targets -- --deny warnings", &[])?;
    run(
        "cargo clippy --workspace --exclude fuzz --exclude xtask --no-default-features --features find_your_dogs/web,find_your_dogs/class --target wasm32-unknown-unknown -- --deny warnings",
        &[],
    )?;
    run("npx --no -- biome ci --error-on-warnings", &[])?;
    run("npx --no -- tsc", &[])?;
    // It also builds the programs and examples that the browser tests compare the pages with.
    run("cargo test --quiet --workspace", &[])
}

fn test() -> Result<()> {
    check()?;
    dist(&[])?;
    let (engines, skipped) = engines::find_all()?;
    let tested = browser::run_with_chromium("npx --no -- playwright test", engines);
    skipped.iter().for_each(|why| eprintln!("xtask: {why}"));
    tested
}

fn bench(revision: Option<&str>) -> Result<()> {
    // bench/browser.js reads it.
    let compared = revision.map(build_revision).transpose()?.map(|site| ("COMPARED_SITE", site));
    drive_release("node xtask/bench.js", compared.into_iter().collect())?;
    tools::for_starter_bots()?;
    run("cargo bench --quiet --workspace --bench native", &[])
}

fn drive_release(script: &str, variables: Vec<(&'static str, PathBuf)>) -> Result<()> {
    dist(&[])?;
    browser::run_with_chromium(script, variables)
}

/// Builds the site as it was at a git revision, once, and returns its folder.
fn build_revision(revision: &str) -> Result<PathBuf> {
    let commit = shell::output(
        "git rev-parse --verify --short --end-of-options",
        &[&format!("{revision}^{{commit}}")],
    )
    .with_context(|| format!("git knows no revision `{revision}`"))?;
    let folder = format!("target/revisions/{commit}");
    let site = root().join(&folder).join("dist");
    if !site.exists() {
        tools::for_building()?;
        fs::create_dir_all(root().join(&folder))?;
        run("git archive --output target/revision.tar", &[&commit])?;
        run("tar -xf target/revision.tar -C", &[&folder])?;
        let line = "cargo xtask dist";
        shell::finish(line, shell::command(line, &[])?.current_dir(root().join(&folder)))?;
    }
    Ok(site)
}
