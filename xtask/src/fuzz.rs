//! Runs libFuzzer on stable Rust, with a cap on memory and on the time for each input.

use crate::shell::{command, finish, output, root};
use anyhow::{Context, Result};
use std::fs;

const COVERAGE: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares -Cdebug-assertions -Coverflow-checks";
const CAPS: &str = "-rss_limit_mb=512 -malloc_limit_mb=64 -timeout=2 -max_len=4500";

pub fn fuzz(seconds: &str) -> Result<()> {
    let seconds: u32 = seconds.parse().context("give the number of seconds to search for")?;
    // Naming the target keeps the coverage flags away from build scripts.
    let host = output("rustc --print host-tuple", &[]).context("rustc doesn't run")?;
    fs::create_dir_all(root().join("target/findings/corpus"))?;
    let line = format!(
        "cargo run --package fuzz --features libfuzzer --profile fuzz --target {host} -- {CAPS} \
        -max_total_time={seconds} -artifact_prefix=target/findings/ target/findings/corpus fuzz/cases"
    );
    finish("the fuzzer", command(&line, &[])?.env("RUSTFLAGS", COVERAGE))
}
