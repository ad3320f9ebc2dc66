//! Passes values to JavaScript, and reads values of any type from it without trusting them.
//!
//! Serde would pass over unknown keys here, and its messages would not name the option at fault.

use crate::Seed;
use crate::text::{ParseError, quoted};
use js_sys::{Array, JsString, Number, Reflect};
use serde::Serialize;
use std::str::FromStr;
use wasm_bindgen::prelude::*;

/// Longer text is refused before it is copied into wasm memory, which never shrinks.
const LONGEST_TEXT: u32 = 4096;
/// Room for all 28 routes, written both ways round.
const LONGEST_LIST: u32 = 56;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn to_text(value: &JsValue) -> String;
}

pub type Answer = Result<JsValue, JsError>;

/// Plain objects and arrays, with `null` for what is missing.
pub fn plain<T: Serialize>(value: &T) -> Answer {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).map_err(|_| JsError::new("The result can't be passed to JavaScript."))
}

/// A string, or a whole number as its digits.
pub fn text(value: &JsValue) -> Result<String, ParseError> {
    match value.dyn_ref::<JsString>() {
        Some(text) if text.length() > LONGEST_TEXT => {
            Err(ParseError::new("The text is too long: the limit is 4,096 characters."))
        }
        None if !Number::is_safe_integer(value) && !value.is_bigint() => {
            Err(mismatch("text or a whole number", value))
        }
        _ => Ok(to_text(value)),
    }
}

pub fn parse<T: FromStr<Err = ParseError>>(value: &JsValue) -> Result<T, ParseError> {
    text(value)?.parse()
}

/// The `seed` option, or else a random one.
pub fn seed(options: &Fields) -> Result<Seed, ParseError> {
    let seed = options.read("seed", parse)?.or_else(Seed::random);
    seed.ok_or_else(|| ParseError::new(catalogue::text!("bad.no-seed")))
}

pub fn small<T: FromStr>(value: &JsValue) -> Result<T, ParseError> {
    let digits = text(value)?;
    digits.parse().map_err(|_| ParseError::expected("a small whole number", &digits))
}

pub fn amount(value: &JsValue) -> Result<f64, ParseError> {
    value.as_f64().filter(|&amount| amount >= 0.0).ok_or_else(|| mismatch("a number from 0 up", value))
}

pub fn boolean(value: &JsValue) -> Result<bool, ParseError> {
    value.as_bool().ok_or_else(|| mismatch("true or false", value))
}

pub fn list(value: &JsValue) -> Result<Vec<JsValue>, ParseError> {
    let list = value.dyn_ref::<Array>().ok_or_else(|| mismatch("a list", value))?;
    if list.length() > LONGEST_LIST {
        return Err(ParseError::new(format!("The list is too long: the limit is {LONGEST_LIST} items.")));
    }
    (0..list.length()).map(|index| Reflect::get_u32(list, index).map_err(unreadable)).collect()
}

pub fn pair<T: FromStr<Err = ParseError>>(value: &JsValue) -> Result<(T, T), ParseError> {
    match &list(value)?[..] {
        [first, second] => Ok((parse(first)?, parse(second)?)),
        items => Err(ParseError::new(format!("Expected a list of two, not of {}.", items.len()))),
    }
}

/// An object with known keys. A missing object is an empty one.
pub struct Fields<'a>(&'a JsValue);

impl<'a> Fields<'a> {
    pub fn of(value: &'a JsValue, known: &[&str]) -> Result<Self, ParseError> {
        if value.is_null_or_undefined() {
            return Ok(Self(value));
        }
        if !value.is_object() || Array::is_array(value) {
            return Err(mismatch("an object of options", value));
        }
        for key in Reflect::own_keys(value).map_err(unreadable)?.iter().filter(JsValue::is_string) {
            let key = text(&key)?;
            if !known.contains(&key.as_str()) {
                let key = quoted(&key);
                let known = known.join(", ");
                return Err(ParseError::new(format!("Unknown option {key}. The options are {known}.")));
            }
        }
        Ok(Self(value))
    }

    pub fn get(&self, key: &str) -> Result<JsValue, ParseError> {
        if self.0.is_object() {
            Reflect::get(self.0, &key.into()).map_err(unreadable)
        } else {
            Ok(JsValue::UNDEFINED)
        }
    }

    /// Reads a field unless it is missing or null, and names it in any error.
    pub fn read<T>(
        &self,
        key: &str,
        reader: impl FnOnce(&JsValue) -> Result<T, ParseError>,
    ) -> Result<Option<T>, ParseError> {
        let value = self.get(key)?;
        if value.is_null_or_undefined() {
            return Ok(None);
        }
        reader(&value).map(Some).map_err(|cause| within(key, &cause))
    }
}

fn within(key: &str, cause: &ParseError) -> ParseError {
    ParseError::new(format!("{key}: {cause}"))
}

fn mismatch(wanted: &str, value: &JsValue) -> ParseError {
    // Turning an object into text would run the caller's code.
    let found = match value {
        _ if Array::is_array(value) => "a list".into(),
        _ if value.is_object() || value.is_function() => "an object".into(),
        _ if value.is_string() => "text".into(),
        _ => to_text(value),
    };
    ParseError::new(format!("Expected {wanted}, not {found}."))
}

fn unreadable(_thrown: JsValue) -> ParseError {
    ParseError::new("Reading the options threw an error.")
}
