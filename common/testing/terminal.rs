//! Runs a game's program as its users do. Each game's tests include this file.

use std::io::Write;
use std::process::{Command, Output, Stdio};

pub struct Run {
    pub out: String,
    pub err: String,
    pub code: i32,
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

/// `line` is split at spaces.
pub fn command(program: &str, line: &str) -> Command {
    let mut command = Command::new(program);
    command.args(line.split_whitespace()).env("TERM", "xterm");
    ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"].iter().for_each(|name| _ = command.env_remove(name));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn type_into(mut command: Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let mut keys = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    std::thread::spawn(move || keys.write_all(&input));
    Run::from(child.wait_with_output().unwrap())
}

#[cfg(unix)]
pub fn on_a_terminal(mut command: Command, keys: &str) -> String {
    use std::{fs::File, io::Read};
    let size = nix::pty::Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
    let terminal = nix::pty::openpty(&size, None).unwrap();
    let end = || terminal.slave.try_clone().unwrap();
    let mut child = command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
    drop((command, terminal.slave));
    let mut screen = File::from(terminal.master);
    let mut shown = Vec::new();
    screen.write_all(keys.as_bytes()).unwrap();
    // On Linux, a terminal that everyone has left ends with an error.
    _ = screen.read_to_end(&mut shown);
    assert!(child.wait().unwrap().success());
    String::from_utf8(shown).unwrap()
}

#[track_caller]
pub fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} at its place in:\n{text}")).1
    });
}
