//! All of a player's progress as one file, for another device or another copy of the site. `docs/saves.md` gives its layout.

mod kind;
mod merge;
mod stage;

use crate::SaveError;
use crate::save::TITLE;
use catalogue::{Sentence, sentence};
use common::save::{Format, read_text, write_text};
use kind::Kind;
use serde::{Deserialize, Serialize};
use std::slice::Iter;
use tsify::Tsify;

const FORMAT: Format<Vec<StoredKey>> = Format { title: TITLE, prefix: "fydp", readers: &[read_v1] };
/// Merging takes longer with the square of their number, and no player has a tenth as many.
const MOST_KEYS: usize = 20_000;

/// A key of the browser's storage, and its lines.
///
/// @internal
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct StoredKey(pub String, pub Vec<String>);

/// What a browser holds for an origin, and the folder of this copy of the site, such as `/dogs/`.
pub struct SiteStorage<'a> {
    pub keys: &'a [StoredKey],
    pub folder: &'a str,
}

impl SiteStorage<'_> {
    /// The file's text.
    pub fn save(&self) -> String {
        let mut bytes = Vec::new();
        for StoredKey(key, lines) in self.progress() {
            [key, lines.join("\n")].iter().for_each(|text| write_text(&mut bytes, text));
        }
        FORMAT.seal(bytes)
    }

    /// The keys that change when a file is merged in. There are none if it holds nothing new.
    pub fn load(&self, file: &str) -> Result<Vec<StoredKey>, Sentence> {
        let theirs = FORMAT.read_any_length(file).map_err(|cause| match cause {
            SaveError::Empty => sentence!("progress.empty"),
            SaveError::NotThisGame(_) => sentence!("progress.foreign"),
            SaveError::LaterVersion(_) => sentence!("progress.later-version"),
            _ => sentence!("progress.damaged"),
        })?;
        let changed = merge::changes(&self.progress(), &theirs).into_iter();
        Ok(changed.map(|StoredKey(key, lines)| StoredKey(self.own_key(&key), lines)).collect())
    }

    /// With the folder taken out of each key that names a page.
    fn progress(&self) -> Vec<StoredKey> {
        let portable = |StoredKey(key, lines): &StoredKey| {
            let key = match key.split_once(':')? {
                (game, page) if page.starts_with('/') => {
                    format!("{game}:/{}", page.strip_prefix(self.folder)?)
                }
                _ => key.clone(),
            };
            // A zero would end the text, and only a damaged line holds one.
            let lines = lines.iter().filter(|line| !line.is_empty() && !line.contains('\0'));
            Kind::of(&key).map(|_| StoredKey(key, lines.cloned().collect()))
        };
        self.keys.iter().filter_map(portable).filter(|stored| !stored.1.is_empty()).collect()
    }

    fn own_key(&self, key: &str) -> String {
        match key.split_once(':') {
            Some((game, page)) if page.starts_with('/') => format!("{game}:{}{}", self.folder, &page[1..]),
            _ => key.into(),
        }
    }
}

/// A file can write to no key but those that hold progress.
fn read_v1(bytes: &mut Iter<u8>) -> Option<Vec<StoredKey>> {
    let mut keys = Vec::new();
    while bytes.len() > 0 {
        let key = read_text(bytes).filter(|key: &String| Kind::of(key).is_some())?;
        keys.push(StoredKey(key, read_text::<String>(bytes)?.lines().map(String::from).collect()));
    }
    (keys.len() <= MOST_KEYS).then_some(keys)
}
