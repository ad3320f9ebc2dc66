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

#[test]
fn no_module_imports_from_a_floor_above_it() {
    let all = sources(Path::new("src"));
    assert!(FLOORS.iter().all(|floor| Path::new("src").join(floor).is_dir()));
    for (path, text) in all.iter().filter(|(path, _)| !path.ends_with("lib.rs")) {
        let folder = Path::new(path).parent().unwrap().iter().nth(1).and_then(|name| name.to_str());
        let above = match folder.map(|folder| FLOORS.iter().position(|floor| *floor == folder)) {
            None => &FLOORS[..],
            Some(Some(floor)) => &FLOORS[floor + 1..],
            // The programs may use every floor.
            Some(None) => &[],
        };
        for floor in above {
            assert!(!text.contains(&format!("crate::{floor}")), "{path} imports from {floor}");
        }
    }
}
