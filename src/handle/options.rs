//! Reads the argument of `new Game`. The table of settings says where each option lies, and reads most as text.

use common::value::{Fields, boolean, list, pair, parse, text};
use find_your_dogs::setup::{SETTINGS, Setting, Setup};
use find_your_dogs::{ParseError, Placement, Routes};
use wasm_bindgen::prelude::*;

/// What `settings()` returns, made optional, with the looser forms that are also read.
#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
/** A state's number, abbreviation or name, in any letter case. */
export type StateLike = number | string;

export interface Options extends Partial<Omit<Settings, "seed" | "rules" | "start" | "names">> {
    /** Up to 64 characters, or a whole number. Random if left out. */
    seed?: string | number | bigint;
    /** Changes to the preset. Routes may also be text such as "1-2,1-3". */
    rules?: Partial<Omit<Rules, "routes">> & { routes?: readonly (readonly StateLike[])[] | string };
    /** A fixed deal for the first hunt, which may also be text such as "1,5,6". */
    start?: Record<keyof Placement, StateLike> | string | null;
    /** 1 to 24 characters each. */
    names?: Partial<Names>;
}"#;

pub fn read(options: &JsValue) -> Result<Setup, ParseError> {
    let mut setup = Setup::default();
    read_object(&mut setup, options, "")?;
    Ok(setup)
}

/// Reads the options whose paths begin with `prefix`, such as "rules.".
fn read_object(setup: &mut Setup, object: &JsValue, prefix: &str) -> Result<(), ParseError> {
    // Each key, with its setting, or with none where it holds an object of further options.
    let mut entries: Vec<(&str, Option<&Setting>)> = Vec::new();
    for setting in SETTINGS {
        let Some(path) = setting.option.and_then(|path| path.strip_prefix(prefix)) else { continue };
        let entry = path.split_once('.').map_or((path, Some(setting)), |(key, _)| (key, None));
        if entries.iter().all(|(key, _)| *key != entry.0) {
            entries.push(entry);
        }
    }
    let fields = Fields::of(object, &entries.iter().map(|&(key, _)| key).collect::<Vec<_>>())?;
    for (key, setting) in entries {
        // Elsewhere null means the default. Here it lifts the preset's limit.
        if key == "moveLimit" && fields.get(key)?.is_null() {
            setup.settings.rules.move_limit = None;
        }
        fields.read(key, |value| match setting {
            Some(setting) => read_value(setup, setting, value),
            None => read_object(setup, value, &format!("{key}.")),
        })?;
    }
    Ok(())
}

fn read_value(setup: &mut Setup, setting: &Setting, value: &JsValue) -> Result<(), ParseError> {
    let settings = &mut setup.settings;
    match setting.name {
        "routes" if !value.is_string() => settings.rules.routes = routes(value)?,
        "start" if !value.is_string() => settings.start = Some(start(value)?),
        "dogs" => settings.names.dogs = pair(value)?.into(),
        "trace" => settings.trace = boolean(value)?,
        _ => (setting.read)(setup, &text(value)?)?,
    }
    Ok(())
}

fn routes(value: &JsValue) -> Result<Routes, ParseError> {
    Routes::new(&list(value)?.iter().map(pair).collect::<Result<Vec<_>, _>>()?)
}

fn start(value: &JsValue) -> Result<Placement, ParseError> {
    let fields = Fields::of(value, &["player", "dogs", "jarnaby"])?;
    let state =
        |key| fields.read(key, parse)?.ok_or_else(|| ParseError::new(format!("\"{key}\" is missing.")));
    Placement::new(state("player")?, state("dogs")?, state("jarnaby")?)
}
