//! The catalogue against the sources. The compiler and the type checker see to the keys that code names.

use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

fn sentences() -> Vec<(String, Value)> {
    let groups: BTreeMap<String, BTreeMap<String, Value>> =
        serde_json::from_str(include_str!("../en.json")).unwrap();
    groups.into_values().flatten().collect()
}

fn read(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| read(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

fn sources() -> String {
    ["../src", "../www", "../course", "../common/src", "../common/www", "src"]
        .map(|folder| read(folder.as_ref()))
        .concat()
}

#[test]
fn each_sentence_has_one_key_and_each_key_one_sentence() {
    let sentences = sentences();
    let keys: BTreeSet<_> = sentences.iter().map(|(key, _)| key).collect();
    assert_eq!(keys.len(), sentences.len());
    let mut seen = BTreeSet::new();
    for (key, sentence) in sentences.iter().filter(|(_, sentence)| sentence.to_string().contains(". ")) {
        assert!(seen.insert(sentence.to_string()), "{key} repeats another");
    }
}

#[test]
fn every_sentence_is_used() {
    let sources = sources();
    // A page may build the end of a key, as in `ending.${phase}`.
    let is_built = |key: &str| {
        key.match_indices(['.', '-']).any(|(at, _)| sources.contains(&format!("`{}${{", &key[..=at])))
    };
    let keys = sentences().into_iter().map(|(key, _)| key);
    let unused: Vec<_> = keys
        .filter(|key| {
            !key.starts_with("about.") && !sources.contains(&format!("\"{key}\"")) && !is_built(key)
        })
        .collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn markup_names_only_sentences_that_are_there() {
    let sources = sources();
    let sentences = sentences();
    let named = ["data-say=\"", "data-label=\""]
        .map(|attribute| sources.split(attribute).skip(1).collect::<Vec<_>>())
        .concat();
    assert!(named.len() > 50);
    for key in named.iter().filter_map(|rest| rest.split('"').next()) {
        assert!(sentences.iter().any(|(known, _)| known == key), "{key}");
    }
}
