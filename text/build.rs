//! Turns `en.json` into the macro `text!`, with an arm for each sentence. A program carries only those that it uses.

use serde_json::Value;
use std::{collections::BTreeMap, env, error::Error, fs, path::Path};

const BLANKS: &str = "$(, $blank:ident = $value:expr)*";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=en.json");
    let groups: BTreeMap<String, BTreeMap<String, Value>> = serde_json::from_slice(&fs::read("en.json")?)?;
    let arms: String = groups.values().flatten().map(|(key, sentence)| arm(key, sentence)).collect();
    let code = format!("/// A sentence, in English.\n#[macro_export]\nmacro_rules! text {{\n{arms}}}\n");
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("text.rs"), code)?)
}

fn arm(key: &str, sentence: &Value) -> String {
    let filled = |form: &Value| format!("format!({:?} $(, $blank = $value)*)", plain(form));
    if sentence.is_object() {
        let (one, other) = (filled(&sentence["one"]), filled(&sentence["other"]));
        let chosen = format!("let count = $count; if count == 1 {{ {one} }} else {{ {other} }}");
        format!("({key:?}, count = $count:expr {BLANKS}) => {{{{ {chosen} }}}};\n")
    } else if plain(sentence).contains('{') {
        format!("({key:?} {BLANKS}) => {{ {} }};\n", filled(sentence))
    } else {
        format!("({key:?}) => {{ {:?} }};\n", plain(sentence))
    }
}

/// Without the stars that mark emphasis on a page.
fn plain(form: &Value) -> String {
    form.as_str().expect("a sentence is text, or has the forms `one` and `other`").replace('*', "")
}
