//! Turns `en.json` into the macro `text!`, with an arm for each sentence. A program carries only those that it uses.

use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::{env, error::Error, fs, path::Path};

const BLANKS: &str = "$(, $blank:ident = $value:expr)*";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=en.json");
    let groups: BTreeMap<String, BTreeMap<String, Value>> = serde_json::from_slice(&fs::read("en.json")?)?;
    let arms: String = groups.values().flatten().map(|(key, sentence)| arms_for(key, sentence)).collect();
    let code = format!(
        "/// A sentence in English, or with the feature `phrases` a phrase. `english` before its key always gives English.\n#[macro_export]\nmacro_rules! text {{\n{arms}}}\n"
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("text.rs"), code)?)
}

fn arms_for(key: &str, sentence: &Value) -> String {
    let as_phrase = env::var_os("CARGO_FEATURE_PHRASES").is_some();
    let template = |form: &Value| if as_phrase { phrase(key, sentence) } else { plain(form) };
    let filled = |form: &Value| format!("format!({:?} $(, $blank = $value)*)", template(form));
    if sentence.is_object() {
        let (one, other) = (filled(&sentence["one"]), filled(&sentence["other"]));
        let chosen = if one == other { one } else { format!("if count == 1 {{ {one} }} else {{ {other} }}") };
        format!("({key:?}, count = $count:expr {BLANKS}) => {{{{ let count = $count; {chosen} }}}};\n")
    } else if plain(sentence).contains('{') {
        format!("({key:?} {BLANKS}) => {{ {} }};\n", filled(sentence))
    } else {
        let (usual, english) = (template(sentence), plain(sentence));
        format!("({key:?}) => {{ {usual:?} }};\n(english {key:?}) => {{ {english:?} }};\n")
    }
}

/// The key and the blanks, between control characters. `www/app/english.js` reads them.
fn phrase(key: &str, sentence: &Value) -> String {
    let text = plain(sentence.get("other").unwrap_or(sentence));
    let mut blanks: BTreeSet<&str> =
        text.split('{').skip(1).filter_map(|rest| rest.split('}').next()).collect();
    blanks.extend(sentence.is_object().then_some("count"));
    let values: String = blanks.iter().map(|blank| format!("\x02{blank}={{{blank}}}")).collect();
    format!("\x01{key}{values}\x03")
}

/// Without the stars that mark emphasis on a page.
fn plain(form: &Value) -> String {
    form.as_str().expect("a sentence is text, or has the forms `one` and `other`").replace('*', "")
}
