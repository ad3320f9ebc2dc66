//! Turns the page's arguments into the game's types.

use crate::{Lengths, Level, Rules, Ship};
use common::Seed;
use common::text::ParseError;
use common::value::{self, Fields, list, parse, small};
use wasm_bindgen::JsValue;

pub fn options(value: &JsValue) -> Result<(Rules, Level, Seed), ParseError> {
    let options = Fields::of(value, &["seed", "level", "size", "ships"])?;
    let rules = Rules {
        size: options.read("size", parse)?.unwrap_or_default(),
        ships: options.read("ships", lengths)?.unwrap_or_default(),
    };
    Ok((rules, options.read("level", parse)?.unwrap_or_default(), value::seed(&options)?))
}

fn lengths(value: &JsValue) -> Result<Lengths, ParseError> {
    match list(value) {
        Ok(lengths) => lengths.iter().map(small).collect::<Result<Vec<u8>, _>>()?.try_into(),
        Err(_) => parse(value),
    }
}

pub fn ships(value: &JsValue) -> Result<Vec<Ship>, ParseError> {
    let ship = |value| {
        let ship = Fields::of(value, &["at", "heading", "length"])?;
        let at = parse(&ship.get("at")?)?;
        let heading = parse(&ship.get("heading")?)?;
        Ok(Ship { at, heading, length: small(&ship.get("length")?)? })
    };
    list(value)?.iter().map(ship).collect()
}
