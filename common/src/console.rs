//! Reads and writes lines. Colour is dropped off a terminal and under `NO_COLOR`.

use crate::keyboard::{is_interrupted, line_within};
use anstyle::{AnsiColor, Style};
use catalogue::text;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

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

/// What has happened while a question waits for its answer.
pub enum Meanwhile {
    Nothing,
    /// Something was printed, so the question is put again.
    Said,
    /// The question no longer matters.
    Overtaken,
}

/// Asks until `understand` accepts a line. The end of input gives nothing, and so does Ctrl+C.
pub fn ask<T>(question: &str, understand: impl FnMut(&str) -> anyhow::Result<T>) -> io::Result<Option<T>> {
    ask_while(question, understand, || Ok(Meanwhile::Nothing))
}

/// The same, calling `listen` several times a second. A question that is overtaken gives nothing.
pub fn ask_while<T, E: From<io::Error>>(
    question: &str,
    mut understand: impl FnMut(&str) -> anyhow::Result<T>,
    mut listen: impl FnMut() -> Result<Meanwhile, E>,
) -> Result<Option<T>, E> {
    'asking: while !is_interrupted() {
        write!(anstream::stdout(), "{} ", paint(PROMPT, question))?;
        io::stdout().flush()?;
        let line = loop {
            match line_within(Duration::from_millis(50)) {
                Some(line) => break line?,
                None if is_interrupted() => break Line::End,
                None => match listen()? {
                    Meanwhile::Nothing => {}
                    Meanwhile::Said => continue 'asking,
                    Meanwhile::Overtaken => break Line::End,
                },
            }
        };
        match line {
            Line::End => return Ok(say("").map(|()| None)?),
            Line::TooLong(_) => say(format!("\n{}", text!("ask.too-long", most = LONGEST_LINE)))?,
            Line::Text(text) => {
                // Only a terminal shows what was typed.
                if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
                    say(printable(&text))?;
                }
                match understand(text.trim()) {
                    Ok(answer) => return Ok(Some(answer)),
                    Err(error) => say(error)?,
                }
            }
        }
    }
    Ok(None)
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
