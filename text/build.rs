//! Turns `en.json` into the macros `text!` and `sentence!`, with an arm for each key. A program carries only the
//! sentences that it uses.

use serde_json::Value;
use std::{collections::BTreeMap, env, error::Error, fs, path::Path};

const BLANKS: &str = "$(, $blank:ident = $value:expr)*";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=en.json");
    let groups: BTreeMap<String, BTreeMap<String, Value>> = serde_json::from_slice(&fs::read("en.json")?)?;
    let arms = |arm: fn(&str, &Value) -> String| -> String {
        groups.values().flatten().map(|(key, forms)| arm(key, forms)).collect()
    };
    let code = format!(
        "/// A sentence in English.\n#[macro_export]\nmacro_rules! text {{\n{}}}\n\
         /// A [`Sentence`], for a page to word in its own language.\n#[macro_export]\nmacro_rules! sentence {{\n{}}}\n",
        arms(text_arm),
        arms(sentence_arm)
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("macros.rs"), code)?)
}

fn text_arm(key: &str, forms: &Value) -> String {
    let code = |form: &String| match form.contains('{') {
        true => format!("format!({form:?} $(, $blank = $value)*)"),
        false => format!("{form:?}"),
    };
    match &forms_of(forms)[..] {
        [one, other] => {
            let chosen = format!("if count == 1 {{ {} }} else {{ {} }}", code(one), code(other));
            format!("({key:?}, count = $count:expr {BLANKS}) => {{{{ let count = $count; {chosen} }}}};\n")
        }
        forms => format!(
            "({key:?} {}) => {{ {} }};\n",
            if forms[0].contains('{') { BLANKS } else { "" },
            code(&forms[0])
        ),
    }
}

fn sentence_arm(key: &str, forms: &Value) -> String {
    let forms = forms_of(forms);
    // A sentence with plural forms takes a count, even if neither form shows it.
    let all = forms.concat() + if forms.len() > 1 { "{count}" } else { "" };
    // The closure is never called. It is there for the compiler to check the blanks.
    let check = format!("_ = || format!({all:?} $(, $blank = 0)*)");
    let entry =
        format!("$crate::Entry {{ key: {key:?}, blanks: &[$(stringify!($blank)),*], forms: &{forms:?} }}");
    format!(
        "({key:?} {BLANKS}) => {{{{ {check}; $crate::Sentence::new(&{entry}, [$($value.into()),*]) }}}};\n"
    )
}

/// The one form, or else `one` and `other`, without the stars that mark emphasis on a page.
fn forms_of(forms: &Value) -> Vec<String> {
    let all = if forms.is_object() { vec![&forms["one"], &forms["other"]] } else { vec![forms] };
    let text = |form: &Value| Some(form.as_str()?.replace('*', ""));
    all.into_iter()
        .map(text)
        .collect::<Option<_>>()
        .expect("a sentence is text, or has the forms `one` and `other`")
}
