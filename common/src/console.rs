//! Reads and writes lines. Colour is dropped off a terminal and under `NO_COLOR`.

use anstyle::{AnsiColor, Style};
use catalogue::text;
use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Write};

pub use crate::lines::{LONGEST_LINE, Line, printable, read_line};

pub const BOLD: Style = Style::new().bold();
pub const QUIET: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const PROMPT: Style = AnsiColor::Cyan.on_default();

/// Unlike `println!`, returns an error when the reader has gone.
pub fn say(text: impl Display) -> io::Result<()> {
    writeln!(anstream::stdout(), "{text}")
}

/// To standard error. Where that fails, there is nobody to tell.
pub fn warn(text: impl Display) {
    _ = writeln!(io::stderr(), "{text}");
}

/// Asks until `understand` accepts a line. The end of input gives nothing.
pub fn ask<T>(
    question: &str,
    mut understand: impl FnMut(&str) -> anyhow::Result<T>,
) -> io::Result<Option<T>> {
    let mut input = io::stdin().lock();
    loop {
        write!(anstream::stdout(), "{} ", paint(PROMPT, question))?;
        io::stdout().flush()?;
        match read_line(&mut input)? {
            Line::End => return say("").map(|()| None),
            Line::TooLong(_) => {
                say(format!("\n{}", text!("ask.too-long", most = LONGEST_LINE)))?;
                input.skip_until(b'\n')?;
            }
            Line::Text(text) => {
                // Only a terminal shows what was typed.
                if !(input.is_terminal() && io::stdout().is_terminal()) {
                    say(printable(&text))?;
                }
                match understand(text.trim()) {
                    Ok(answer) => return Ok(Some(answer)),
                    Err(error) => say(error)?,
                }
            }
        }
    }
}

pub fn yes_or_no(text: &str) -> anyhow::Result<bool> {
    match text.to_lowercase().as_str() {
        "y" | "yes" | "aye" | "play" => Ok(true),
        "n" | "no" | "nay" | "q" | "quit" | "exit" => Ok(false),
        _ => anyhow::bail!(text!("ask.yes-or-no")),
    }
}

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}
