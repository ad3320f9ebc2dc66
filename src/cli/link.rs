//! Opens a save code, or the page's address for a hunt.

use crate::flags::Flags;
use anyhow::{Result, anyhow, ensure};
use clap::{CommandFactory, Parser};
use find_your_dogs::Game;
use std::{collections::BTreeMap, error::Error};

pub fn open(text: &str) -> Result<Game> {
    // What a sentence or a mail program puts around a link.
    let text = text.trim().trim_start_matches(['<', '(', '"']).trim_end_matches(['>', ')', '"', '.', ',']);
    let Some((_, query)) = text.split_once('?') else {
        ensure!(!text.contains("://"), "{NO_HUNT}");
        return Ok(Game::load(text)?);
    };
    let query = query.split_once('#').map_or(query, |(query, _)| query);
    let mut settings: BTreeMap<_, _> = form_urlencoded::parse(query.as_bytes())
        .map(|(name, value)| (name.trim().to_lowercase(), value))
        .collect();
    if let Some(code) = settings.get("save") {
        return Ok(Game::load(code)?);
    }

    let known = Flags::command();
    settings.retain(|name, value| {
        known.get_arguments().any(|flag| flag.get_long() == Some(name)) && !value.trim().is_empty()
    });
    ensure!(settings.contains_key("seed"), "{NO_HUNT}");
    let flags = settings.iter().map(|(name, value)| format!("--{name}={value}"));
    Flags::try_parse_from([String::new()].into_iter().chain(flags))
        .map_err(|error| anyhow!("A setting in the link is wrong. {}", error.source().unwrap_or(&error)))?
        .game()
}

const NO_HUNT: &str =
    "The link names no hunt: it has no save or seed. The game's Share button gives one that does.";
