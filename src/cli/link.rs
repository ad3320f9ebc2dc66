//! Opens a save code, or the page's address for a hunt.

use anyhow::{Result, bail, ensure};
use catalogue::text;
use find_your_dogs::Game;
use find_your_dogs::setup::{SETTINGS, Setup, without_punctuation};

pub fn open(text: &str) -> Result<Game> {
    // Share puts words on the lines before its link.
    let text = unwrapped(text[text.rfind("\nhttp").unwrap_or(0)..].trim());
    let Some((_, query)) = text.split_once('?') else {
        ensure!(!text.contains("://"), text!("link.no-hunt"));
        return Ok(Game::load(without_punctuation(text))?);
    };
    let query = query.split_once('#').map_or(query, |(query, _)| query);
    // A seed may really end in punctuation, so it is read as the page reads it.
    let ends_in_seed = query.rsplit('&').next().is_some_and(|last| last.to_lowercase().starts_with("seed="));
    let query = if ends_in_seed { query } else { without_punctuation(query) };
    let pairs: Vec<_> = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
    let mut setup = Setup::read(&pairs);
    if let Some(code) = &setup.save {
        return Ok(Game::load(code)?);
    }
    // The terminal passes over what only a page can do, and has a flag of its own for tracing.
    setup.settings.trace = false;
    let is_flag = |name| SETTINGS.iter().any(|setting| setting.name == name && setting.flag.is_some());
    if let Some(fault) = setup.faults.iter().find(|fault| is_flag(fault.setting)) {
        bail!(text!("link.bad-setting", setting = fault.setting, cause = fault.cause));
    }
    ensure!(setup.is_seeded, text!("link.no-hunt"));
    if let Some(likelier) = setup.likelier_seed().filter(|_| ends_in_seed && !setup.has_odd_space()) {
        eprintln!("{}", text!("link.doubtful-seed", seed = setup.settings.seed, likelier = likelier));
    }
    warn_of_odd_space(&setup);
    Ok(setup.deal()?)
}

pub fn warn_of_odd_space(setup: &Setup) {
    if let Some(likelier) = setup.likelier_seed().filter(|_| setup.has_odd_space()) {
        eprintln!("{}", text!("link.spaced-seed", seed = setup.settings.seed, likelier = likelier));
    }
}

/// Takes off the brackets or quotes that a sentence or a mail program puts around a link.
fn unwrapped(text: &str) -> &str {
    let inside = |(open, close)| {
        Some(text.strip_prefix(open)?).map(|rest| rest.rsplit_once(close).map_or(rest, |it| it.0))
    };
    [('<', '>'), ('(', ')'), ('"', '"')].into_iter().find_map(inside).map_or(text, unwrapped)
}
