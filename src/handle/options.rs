//! Turns the argument of `new Game` into settings.

use crate::{Names, ParseError, Placement, Preset, Routes, Rules, Settings};
use common::value::{Fields, boolean, list, pair, parse, seed};
use wasm_bindgen::JsValue;

pub fn read(value: &JsValue) -> Result<Settings, ParseError> {
    let options = Fields::of(value, &["seed", "preset", "rules", "start", "names", "coach", "trace"])?;
    let seed = seed(&options)?;
    let preset = options.read("preset", parse)?.unwrap_or(Preset::Classic);

    let mut settings = Settings::from_preset(seed, preset);
    options.read("rules", |value| change_rules(&mut settings.rules, value))?;
    options.read("names", |value| change_names(&mut settings.names, value))?;
    settings.start = options.read("start", start)?;
    settings.coach = options.read("coach", parse)?.unwrap_or(settings.coach);
    settings.trace = options.read("trace", boolean)?.unwrap_or(settings.trace);
    Ok(settings)
}

fn change_rules(rules: &mut Rules, value: &JsValue) -> Result<(), ParseError> {
    let fields = Fields::of(value, &["callsToWin", "callsToLose", "dazeMoves", "moveLimit", "routes"])?;
    rules.calls_to_win = fields.read("callsToWin", parse)?.unwrap_or(rules.calls_to_win);
    rules.calls_to_lose = fields.read("callsToLose", parse)?.unwrap_or(rules.calls_to_lose);
    rules.daze_moves = fields.read("dazeMoves", parse)?.unwrap_or(rules.daze_moves);
    rules.routes = fields.read("routes", routes)?.unwrap_or(rules.routes);
    // Here null is a value: it lifts the preset's limit.
    if !fields.get("moveLimit")?.is_undefined() {
        rules.move_limit = fields.read("moveLimit", parse)?;
    }
    Ok(())
}

fn change_names(names: &mut Names, value: &JsValue) -> Result<(), ParseError> {
    let fields = Fields::of(value, &["dogs", "villain"])?;
    if let Some(dogs) = fields.read("dogs", pair)? {
        names.dogs = dogs.into();
    }
    if let Some(villain) = fields.read("villain", parse)? {
        names.villain = villain;
    }
    Ok(())
}

fn routes(value: &JsValue) -> Result<Routes, ParseError> {
    if value.is_string() {
        return parse(value);
    }
    Routes::new(&list(value)?.iter().map(pair).collect::<Result<Vec<_>, _>>()?)
}

fn start(value: &JsValue) -> Result<Placement, ParseError> {
    if value.is_string() {
        return parse(value);
    }
    let fields = Fields::of(value, &["player", "dogs", "jarnaby"])?;
    let state =
        |key| fields.read(key, parse)?.ok_or_else(|| ParseError::new(format!("\"{key}\" is missing.")));
    Placement::new(state("player")?, state("dogs")?, state("jarnaby")?)
}
