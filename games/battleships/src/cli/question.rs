//! Questions that `quit` always answers.

use anyhow::Result;
use common::console::ask;
use std::ops::ControlFlow::{self, Break, Continue};

#[derive(PartialEq)]
pub enum Leaving {
    OnPurpose,
    InputEnded,
}

pub type Step<T> = ControlFlow<Leaving, T>;

pub fn question<T>(text: &str, understand: impl Fn(&str) -> Result<T>) -> Result<Step<T>> {
    let answer = ask(text, |answer| match answer.to_lowercase().as_str() {
        "q" | "quit" | "exit" => Ok(Break(Leaving::OnPurpose)),
        _ => understand(answer).map(Continue),
    });
    Ok(answer?.unwrap_or(Break(Leaving::InputEnded)))
}
