//! Opens a save code, or the page's address for a hunt.

use anyhow::{Result, bail, ensure};
use catalogue::text;
use find_your_dogs::{Game, SETTINGS, Setup};

pub fn open(text: &str) -> Result<Game> {
    // What a sentence or a mail program puts around a link.
    let text = text.trim().trim_start_matches(['<', '(', '"']).trim_end_matches(['>', ')', '"', '.', ',']);
    let Some((_, query)) = text.split_once('?') else {
        ensure!(!text.contains("://"), text!("link.no-hunt"));
        return Ok(Game::load(text)?);
    };
    let query = query.split_once('#').map_or(query, |(query, _)| query);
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
    Ok(setup.deal()?)
}
