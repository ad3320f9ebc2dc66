//! Makes a module of each translation in `text/`, and a list of them. So adding a language is adding one file.

use crate::shell::root;
use crate::site::write;
use anyhow::{Context, Result};
use serde_json::{Map, Value};
use std::{collections::BTreeMap, fs};

pub fn write_modules() -> Result<()> {
    let mut files: Vec<_> = fs::read_dir(root().join("text"))?.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|ending| ending == "json"));
    files.sort();
    let mut list = String::new();
    for file in files {
        let code = file.file_stem().unwrap_or_default().to_string_lossy();
        let mut groups: BTreeMap<String, Map<String, Value>> = serde_json::from_slice(&fs::read(&file)?)
            .with_context(|| format!("can't read {}", file.display()))?;
        let name = groups.remove("about").and_then(|mut about| about.remove("about.name"));
        let name = name.with_context(|| format!("{} has no about.name", file.display()))?;
        // English is in the scripts already.
        if code == "en" {
            list += &format!("  en: {{ name: {name} }},\n");
            continue;
        }
        let sentences = Value::Object(groups.into_values().flatten().collect());
        write(&root().join(format!("pkg/languages/{code}.js")), format!("export default {sentences};\n"))?;
        list += &format!("  {code}: {{ name: {name}, load: () => import(\"./languages/{code}.js\") }},\n");
    }
    let kind = "Record<string, { name: string, load?: () => Promise<{ default: object }> }>";
    write(
        &root().join("pkg/languages.js"),
        format!("/** @type {{{kind}}} */\nexport const LANGUAGES = {{\n{list}}};\n"),
    )
}
