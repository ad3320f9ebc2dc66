//! In `src/`, a module imports only from its own floor and those below it.

use std::{fs, path::Path};

/// From the bottom up. The ground floor, which is the game, is every file directly in `src/`.
const FLOORS: [&str; 6] = ["setup", "coach", "progress", "course", "bots", "session"];

fn sources(path: &Path) -> Vec<(String, String)> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![(path.display().to_string(), fs::read_to_string(path).unwrap())],
    }
}

/// The words of each statement or expression that begins with `start`, such as "crate::".
fn words_after<'a>(text: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    let code = text.split(start).skip(1).filter_map(|rest| rest.split([';', '(', '`']).next());
    code.flat_map(|path| path.split(|letter: char| !letter.is_alphanumeric() && letter != '_'))
}

#[test]
fn no_module_imports_from_a_floor_above_it() {
    let root = fs::read_to_string("src/lib.rs").unwrap();
    assert!(FLOORS.iter().all(|floor| Path::new("src").join(floor).is_dir()));
    for (path, text) in sources(Path::new("src")).iter().filter(|(path, _)| !path.ends_with("lib.rs")) {
        let folder = Path::new(path).parent().unwrap().iter().nth(1).and_then(|name| name.to_str());
        let above = match folder.map(|folder| FLOORS.iter().position(|floor| *floor == folder)) {
            None => &FLOORS[..],
            Some(Some(floor)) => &FLOORS[floor + 1..],
            // The programs may use every floor.
            Some(None) => &[],
        };
        for floor in above {
            // `lib.rs` gives some of a floor's types a shorter path.
            let exports = format!("pub use {floor}::");
            let names: Vec<_> =
                words_after(&root, &exports).filter(|name| !name.is_empty()).chain([*floor]).collect();
            let imported = words_after(text, "crate::").find(|word| names.contains(word));
            assert_eq!(imported, None, "{path} imports from {floor}");
        }
    }
}
