//! Numbered menus that also take names.

use anyhow::anyhow;
use common::console::{BOLD, ask, paint, say};
use std::io::{self, IsTerminal, Write};

pub struct Item<T> {
    /// The first is shown.
    names: Vec<String>,
    value: T,
}

impl<T> Item<T> {
    pub fn new(label: impl Into<String>, value: T) -> Self {
        Self { names: vec![label.into()], value }
    }

    pub fn or(mut self, name: &str) -> Self {
        self.names.push(name.into());
        self
    }
}

/// Quitting, which every menu offers, gives nothing. So does the end of input.
pub fn choose<T: Copy>(question: &str, items: Vec<Item<T>>) -> io::Result<Option<T>> {
    let mut items: Vec<_> =
        items.into_iter().map(|Item { names, value }| Item { names, value: Some(value) }).collect();
    items.push(Item::new("Quit", None).or("q").or("exit"));
    for (item, number) in items.iter().zip(1..) {
        say(format!("  {number}. {}", item.names[0]))?;
    }
    say("")?;
    let answer = ask(question, |text| {
        let by_number =
            text.trim_end_matches('.').parse().ok().and_then(|n: usize| items.get(n.checked_sub(1)?));
        // A pet called Cat or Quit must not hide the real one, so earlier names come first.
        let by_name = (0..3).find_map(|rank| {
            items.iter().find(|item| item.names.get(rank).is_some_and(|name| is_named(text, name)))
        });
        let item = by_number.or(by_name);
        item.map(|item| item.value)
            .ok_or_else(|| anyhow!("Type a number from 1 to {}, or a word from the menu.", items.len()))
    });
    Ok(answer?.flatten())
}

fn is_named(text: &str, name: &str) -> bool {
    let plain =
        |text: &str| text.to_lowercase().split_whitespace().filter(|&word| word != "the").collect::<String>();
    !plain(name).is_empty() && plain(text) == plain(name)
}

/// Clears the screen first, if there is one.
pub fn begin_screen(heading: &str) -> io::Result<()> {
    let has_screen = io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
    write!(io::stdout(), "{}", if has_screen { "\x1b[H\x1b[2J" } else { "\n" })?;
    say(format!("{}\n", paint(BOLD, heading)))
}
