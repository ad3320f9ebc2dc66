//! Each translation against the English.

use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

/// The groups that only teachers and programs read.
const UNTRANSLATED: [&str; 3] = ["fixed", "marking", "terminal"];
const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

type Sentences = BTreeMap<String, Value>;

fn read(file: &Path, without: &[&str]) -> Sentences {
    let groups: BTreeMap<String, Sentences> = serde_json::from_slice(&fs::read(file).unwrap())
        .unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    groups
        .into_iter()
        .filter(|(name, _)| !without.contains(&name.as_str()))
        .flat_map(|(_, group)| group)
        .collect()
}

fn blanks(form: &str) -> BTreeSet<&str> {
    form.split('{').skip(1).map(|rest| rest.split('}').next().unwrap()).collect()
}

fn faults(english: &Sentences, translation: &Sentences) -> Vec<String> {
    let unused =
        translation.keys().filter(|key| !english.contains_key(*key)).map(|key| format!("{key} is unused"));
    let mismatched = english.iter().filter_map(|(key, original)| {
        Some(format!(
            "{key} {}",
            translation.get(key).map_or(Some("is missing"), |it| mismatch(original, it))?
        ))
    });
    unused.chain(mismatched).collect()
}

fn mismatch(original: &Value, translated: &Value) -> Option<&'static str> {
    let english = original.get("other").unwrap_or(original).as_str().unwrap();
    let forms: Vec<(&str, &Value)> = match translated.as_object() {
        Some(forms) if !forms.contains_key("other") => return Some("lacks the form `other`"),
        Some(_) if !original.is_object() && !english.contains("{count}") => return Some("has no count"),
        Some(forms) => forms.iter().map(|(name, form)| (name.as_str(), form)).collect(),
        None => vec![("other", translated)],
    };
    forms.into_iter().find_map(|(name, form)| {
        let form = form.as_str().unwrap_or_default();
        let mut wanted = blanks(english);
        // "One move" needs no digit.
        if name != "other" && !form.contains("{count}") {
            wanted.remove("count");
        }
        match () {
            _ if !PLURAL_FORMS.contains(&name) => Some("has an unknown plural form"),
            _ if form.trim().is_empty() => Some("is empty"),
            _ if blanks(form) != wanted => Some("has other blanks"),
            _ if form.matches('*').count() != english.matches('*').count() => Some("has other emphasis"),
            _ => None,
        }
    })
}

#[test]
fn each_translation_has_every_sentence_with_its_blanks_and_no_more() {
    let english = read("en.json".as_ref(), &UNTRANSLATED);
    let files = fs::read_dir(".").unwrap().map(|entry| entry.unwrap().path());
    let files =
        files.filter(|file| file.extension().is_some_and(|it| it == "json") && !file.ends_with("en.json"));
    let found: BTreeMap<_, _> =
        files.map(|file| (file.clone(), faults(&english, &read(&file, &[])))).collect();
    assert!(found.len() >= 3 && found.values().all(Vec::is_empty), "{found:#?}");
}

#[test]
fn each_kind_of_fault_is_found() {
    let of = |json| serde_json::from_str::<Sentences>(json).unwrap();
    let english =
        of(r#"{ "a": "A", "b": "{x}", "c": "*C*", "d": { "one": "{count}", "other": "{count}" } }"#);
    let translation = of(r#"{ "b": "{y}", "c": "C", "d": { "one": "un" }, "e": "E" }"#);
    let expected = [
        "e is unused",
        "a is missing",
        "b has other blanks",
        "c has other emphasis",
        "d lacks the form `other`",
    ];
    assert_eq!(faults(&english, &translation), expected);
}
