//! The command line, run as its users run it.

mod faults;
mod lessons;
mod mark;
mod play;
mod replay;
#[cfg(unix)]
mod screen;
mod settings;

use serde_json::Value;
use std::io::Write;
use std::process::{Command, Output, Stdio};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// The player in WA, the dogs in NSW and Jarnaby in the ACT.
const HUNT: &str = "--seed a --start 1,5,6";
/// Has too many positions to solve.
const TOO_LARGE: &str = "--calls-to-win 5 --calls-to-lose 5 --move-limit 40";

struct Run {
    out: String,
    err: String,
    code: i32,
}

/// `line` is split at spaces, so anything that holds one goes in `more`.
fn program(line: &str, more: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_find-your-dogs"));
    command.args(line.split_whitespace()).args(more).env("TERM", "xterm");
    ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"].iter().for_each(|name| _ = command.env_remove(name));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(line: &str, more: &[&str]) -> Run {
    Run::from(program(line, more).output().unwrap())
}

fn typing(line: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = program(line, &[]).spawn().unwrap();
    let (mut keys, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || keys.write_all(&input));
    Run::from(child.wait_with_output().unwrap())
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

impl From<Output> for Run {
    /// Every run is held to this: no panic, and off a terminal no control characters.
    fn from(output: Output) -> Self {
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!err.contains("panicked"), "{err}");
        assert!(!out.chars().chain(err.chars()).any(|c| c.is_control() && c != '\n'), "{out:?} {err:?}");
        Self { out, err, code: output.status.code().unwrap() }
    }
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

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} at its place in:\n{text}")).1
    });
}
