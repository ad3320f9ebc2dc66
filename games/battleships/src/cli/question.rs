//! Questions that `quit` always answers.

use anyhow::Result;
use common::console::{Meanwhile, ask_while};
use common::keyboard::is_interrupted;
use std::ops::ControlFlow::{self, Break, Continue};

/// Why a question has no answer.
#[derive(PartialEq)]
pub enum Leaving {
    OnPurpose,
    InputEnded,
    /// The other side has changed the battle, so the player leaves only the question.
    Overtaken,
}

pub type Step<T> = ControlFlow<Leaving, T>;
/// Hears the other side, while a question waits.
pub type Ear<'a> = &'a mut dyn FnMut() -> Result<Meanwhile>;

pub fn question<T>(text: &str, ear: Ear, understand: impl Fn(&str) -> Result<T>) -> Result<Step<T>> {
    let mut is_overtaken = false;
    let listen = || ear().inspect(|heard| is_overtaken = matches!(heard, Meanwhile::Overtaken));
    let understand = |answer: &str| match answer.to_lowercase().as_str() {
        "q" | "quit" | "exit" => Ok(Break(Leaving::OnPurpose)),
        _ => understand(answer).map(Continue),
    };
    Ok(match ask_while(text, understand, listen)? {
        Some(step) => step,
        None if is_interrupted() => Break(Leaving::OnPurpose),
        None if is_overtaken => Break(Leaving::Overtaken),
        None => Break(Leaving::InputEnded),
    })
}
