//! The tools that the project needs, and where each comes from, quickest first.

use crate::install::{Source, provide};
use crate::shell::{output, root, run};
use anyhow::{Context, Result, ensure};
use std::env::consts::{ARCH, OS};
use std::{fs, path::Path};

const TRUNK: &str = "0.21.14";
/// The version of the crate in Cargo.toml.
const WASM_BINDGEN: &str = "0.2.126";
const BINARYEN: u32 = 121;
const GECKODRIVER: &str = "0.37.1";
/// Only for a machine whose own Rust can't be given the wasm target.
const SPARE_RUST: &str = "1.96.0";
/// Only for a machine that can't run the starter bots.
const SPARE_PYTHON: (&str, &str) = ("3.12.7", "20241016");
const SPARE_JAVA: u32 = 21;

pub fn for_building() -> Result<()> {
    npm_packages()?;
    wasm_target()?;
    trunk()?;
    wasm_bindgen()?;
    wasm_opt()
}

pub fn rust_linters() -> Result<()> {
    let ready =
        || ["cargo fmt --version", "cargo clippy --version"].iter().all(|line| output(line, &[]).is_some());
    let sources = [Source::Rustup("rustup component add rustfmt clippy")];
    provide("linters", ready, &sources, "Install rustfmt and clippy the way you installed Rust.")
}

/// Python and Java.
pub fn for_starter_bots() -> Result<()> {
    let (version, release) = SPARE_PYTHON;
    let releases = "https://github.com/astral-sh/python-build-standalone/releases/download";
    let file = format!("cpython-{version}+{release}-{}-install_only.tar.gz", target_triple("gnu"));
    let sources = [
        Source::CondaForge("python=3.12".into()),
        Source::Apt("python3"),
        Source::Download(format!("{releases}/{release}/{file}"), 1),
    ];
    let python = if OS == "windows" { "python -c" } else { "python3 -c" };
    let ready = || output(python, &["import sys; assert sys.version_info >= (3, 9)"]).is_some();
    provide("python", ready, &sources, "Install Python 3.9 or later.")?;

    let (os, depth) = if OS == "macos" { ("mac", 3) } else { (OS, 1) };
    let platform = format!("{os}/{}", ARCH.replace("x86_64", "x64"));
    let latest = "https://api.adoptium.net/v3/binary/latest";
    let sources = [
        Source::CondaForge(format!("openjdk={SPARE_JAVA}")),
        Source::Apt("default-jdk-headless"),
        Source::Download(format!("{latest}/{SPARE_JAVA}/ga/{platform}/jdk/hotspot/normal/eclipse"), depth),
    ];
    let ready = || output("java --list-modules", &[]).is_some_and(|modules| modules.contains("jdk.compiler"));
    provide("java", ready, &sources, "Install a Java development kit, version 11 or later.")
}

pub fn geckodriver() -> Result<()> {
    let sources = [
        Source::CondaForge(format!("geckodriver={GECKODRIVER}")),
        Source::Cargo(format!("geckodriver --version {GECKODRIVER}")),
    ];
    let ready = || output("geckodriver --version", &[]).is_some();
    provide("geckodriver", ready, &sources, "Put geckodriver on your PATH.")
}

pub fn npm_packages() -> Result<()> {
    let node = output("node --version", &[]).and_then(|version| first_number(&version));
    ensure!(
        node >= Some(20),
        "Node 20 or later is needed. Install it from https://nodejs.org and run this again."
    );
    let wanted = root().join("package-lock.json");
    let installed = root().join("node_modules/.installed-lock");
    if fs::read(&installed).ok() != Some(fs::read(&wanted)?) {
        eprintln!("xtask: installing the npm packages into node_modules/");
        run("npm ci --ignore-scripts --include=dev", &[]).context("Check that npm can reach its registry")?;
        fs::copy(wanted, installed)?;
    }
    Ok(())
}

fn wasm_target() -> Result<()> {
    let ready = || {
        output("rustc --print target-libdir --target wasm32-unknown-unknown", &[])
            .is_some_and(|folder| Path::new(&folder).is_dir())
    };
    let sources = [
        Source::Rustup("rustup target add wasm32-unknown-unknown"),
        Source::CondaForge(format!("rust={SPARE_RUST} rust-std-wasm32-unknown-unknown={SPARE_RUST}")),
    ];
    provide("wasm-target", ready, &sources, "Install Rust from https://rustup.rs, which can add the target.")
}

fn trunk() -> Result<()> {
    let archive = if OS == "windows" { "zip" } else { "tar.gz" };
    let file = format!("trunk-{}.{archive}", target_triple("gnu"));
    let sources = [
        Source::CondaForge(format!("trunk={TRUNK}")),
        Source::Download(format!("https://github.com/trunk-rs/trunk/releases/download/v{TRUNK}/{file}"), 0),
        Source::Cargo(format!("trunk --version {TRUNK}")),
    ];
    let remedy = format!("Put Trunk {TRUNK} on your PATH.");
    provide("trunk", || has_version("trunk", TRUNK), &sources, &remedy)
}

fn wasm_bindgen() -> Result<()> {
    let releases = "https://github.com/wasm-bindgen/wasm-bindgen/releases/download";
    let file = format!("wasm-bindgen-{WASM_BINDGEN}-{}.tar.gz", target_triple("musl"));
    let sources = [
        Source::Download(format!("{releases}/{WASM_BINDGEN}/{file}"), 1),
        Source::Cargo(format!("wasm-bindgen-cli --version {WASM_BINDGEN} --bin wasm-bindgen")),
    ];
    let remedy = format!("Put wasm-bindgen {WASM_BINDGEN} on your PATH.");
    provide("wasm-bindgen", || has_version("wasm-bindgen", WASM_BINDGEN), &sources, &remedy)
}

fn wasm_opt() -> Result<()> {
    let ready = || output("wasm-opt --version", &[]).and_then(|text| first_number(&text)) >= Some(BINARYEN);
    let releases = "https://github.com/WebAssembly/binaryen/releases/download";
    let arch = if (OS, ARCH) == ("macos", "aarch64") { "arm64" } else { ARCH };
    let file = format!("binaryen-version_{BINARYEN}-{arch}-{OS}.tar.gz");
    let sources = [
        Source::CondaForge(format!("binaryen={BINARYEN}")),
        Source::Download(format!("{releases}/version_{BINARYEN}/{file}"), 1),
        Source::Npm(format!("binaryen@{BINARYEN}")),
    ];
    provide(
        "wasm-opt",
        ready,
        &sources,
        &format!("Put wasm-opt from Binaryen {BINARYEN} or later on your PATH."),
    )
}

fn has_version(program: &str, version: &str) -> bool {
    output(program, &["--version"]).is_some_and(|text| text.split_whitespace().any(|word| word == version))
}

fn first_number(text: &str) -> Option<u32> {
    text.split(|letter: char| !letter.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

fn target_triple(libc: &str) -> String {
    match OS {
        "macos" => format!("{ARCH}-apple-darwin"),
        "windows" => format!("{ARCH}-pc-windows-msvc"),
        _ => format!("{ARCH}-unknown-linux-{libc}"),
    }
}
