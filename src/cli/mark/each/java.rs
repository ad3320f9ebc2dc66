//! What a Java source declares, and which sources a bot needs.

use super::files::{name_of, stem_of};
use super::program::{Language, Program};
use find_your_dogs::class::platform::pattern;
use regex_lite::Regex;
use std::{fs, io, path::Path, path::PathBuf, sync::LazyLock};

static NOT_CODE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(?s)/\*.*?\*/|//[^\n]*|'(?:\\.|[^'\\])'|"(?:\\.|[^"\\\n])*""#));
static CLASS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(?:class|interface|enum|record)\s+([^\s<({]+)"));
static PUBLIC_CLASS: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^public (?:\w+ )?class\s+([^\s<{]+)"));
static PACKAGE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^\s*package\s+([^\s;]+)"));

/// Without comments, strings and minus signs.
pub fn code_of(text: &str) -> String {
    NOT_CODE.replace_all(text, " ").replace('-', " ")
}

pub fn classes_in(text: &str) -> Vec<String> {
    CLASS.captures_iter(&code_of(text)).map(|found| found[1].into()).collect()
}

/// A source, under the name that the compiler requires.
pub struct Source {
    pub path: PathBuf,
    /// With its package.
    pub class: String,
}

/// The main one first, and then those that it uses. A test or an old draft that it never uses need not compile.
pub fn sources_for(main: &Program, programs: &[Program]) -> io::Result<Vec<Source>> {
    let is_other = |other: &&Program| other.language == Language::Java && other.path != main.path;
    let mut others: Vec<_> = programs.iter().filter(is_other).collect();
    // Of two that declare one class, the likelier is taken: Map.java before "Map (2).java" or old/Map.java.
    others.sort_by_key(|it| (!it.names.contains(&stem_of(&it.path)), it.path.parent() != main.path.parent()));
    let mut needed = vec![(main, source_at(&main.path)?)];
    let mut next = 0;
    while let Some(&(user, _)) = needed.get(next) {
        let wanted = |name: &String| user.uses.contains(name) && !user.names.contains(name);
        for used in others.extract_if(.., |other| other.names.iter().any(wanted)) {
            let source = source_at(&used.path)?;
            if needed.iter().all(|(_, known)| known.class != source.class) {
                needed.push((used, source));
            }
        }
        next += 1;
    }
    let renamed =
        |(program, source): (&Program, Source)| fs::rename(&program.path, &source.path).map(|()| source);
    needed.into_iter().map(renamed).collect()
}

fn source_at(path: &Path) -> io::Result<Source> {
    let code = code_of(&String::from_utf8_lossy(&fs::read(path)?));
    let first = |pattern: &Regex| pattern.captures(&code).map(|found| found[1].to_string());
    // A class's name is never a path, but only the compiler would say so.
    let name = first(&PUBLIC_CLASS).map_or(stem_of(path), |name| name_of(name.as_ref()));
    let class = first(&PACKAGE).map_or(name.clone(), |package| format!("{package}.{name}"));
    Ok(Source { path: path.with_file_name(format!("{name}.java")), class })
}
