//! The command line, run as its users run it.

mod class;
mod collect;
#[cfg(target_os = "linux")]
mod confinement;
#[path = "../../common/testing/terminal.rs"]
mod driver;
mod each;
mod faults;
mod layouts;
mod lessons;
mod limits;
mod mark;
mod play;
mod puzzles;
mod released;
mod replay;
#[cfg(unix)]
mod screen;
mod settings;

use driver::*;
use serde_json::Value;
use std::process::Command;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// The player in WA, the dogs in NSW and Jarnaby in the ACT.
const HUNT: &str = "--seed a --start 1,5,6";
/// Has too many positions to solve.
const TOO_LARGE: &str = "--calls-to-win 5 --calls-to-lose 5 --daze-moves 3 --move-limit 40 \
    --routes 1-2,1-3,1-4,1-8,2-3,2-4,2-6,3-5,3-6,3-7,4-5,4-8,5-6,5-7,6-7,6-8,7-8";

/// `line` is split at spaces, so anything that holds one goes in `more`.
fn program(line: &str, more: &[&str]) -> Command {
    let mut command = command(env!("CARGO_BIN_EXE_find-your-dogs"), line);
    command.args(more);
    command
}

fn run(line: &str, more: &[&str]) -> Run {
    Run::from(program(line, more).output().unwrap())
}

fn typing(line: &str, input: impl AsRef<[u8]>) -> Run {
    type_into(program(line, &[]), input)
}

/// A Python bot that runs `body` for each line, with the turn in `t` and its status in `s`.
fn bot(body: &str) -> String {
    let body = body.replace('\n', "\n    ");
    format!(
        "import json, os, subprocess, sys, time
def say(text): print(text, flush=True)
hunt = 0
for line in sys.stdin:
    t = json.loads(line); s = t['status']; hunt += t['event'] == 'started'; playing = s['phase'] == 'playing'
    {body}"
    )
}

fn marking(flags: &str, body: &str) -> Run {
    run(&format!("mark {flags} -- {PYTHON} -c"), &[&bot(body)])
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }

    /// The last save code that it printed.
    fn save(&self) -> &str {
        self.out.split_whitespace().rfind(|word| word.starts_with("fyd1-")).unwrap()
    }
}
