//! Merges a file's progress into a browser's. Nothing goes backwards, and merging the same file again changes nothing.

use super::StoredKey;
use super::kind::{ATTEMPTS, Kind, LAST_GAME, has_setting};
use super::stage::Stage;
use rustc_hash::FxHashMap;

/// The keys whose lines change, with their new lines.
pub fn changes(ours: &[StoredKey], theirs: &[StoredKey]) -> Vec<StoredKey> {
    // Where the file has finished a game, it may have no key of unfinished ones.
    let only_ours = ours.iter().filter(|stored| lines(theirs, &stored.0).is_empty());
    let changed = theirs.iter().chain(only_ours).filter_map(|StoredKey(key, _)| {
        let merged = merged(key, ours, theirs)?;
        (merged != lines(ours, key)).then(|| StoredKey(key.clone(), merged))
    });
    changed.collect()
}

fn merged(key: &str, our_keys: &[StoredKey], their_keys: &[StoredKey]) -> Option<Vec<String>> {
    let (ours, theirs) = (lines(our_keys, key), lines(their_keys, key));
    let kind = Kind::of(key)?;
    let stage = match kind {
        Kind::List => return Some(united(ours, theirs)),
        Kind::LastGame => return Some(if ours.is_empty() { theirs } else { ours }.to_vec()),
        Kind::Attempts => Stage::of_attempt,
        Kind::DailyAnswers => Stage::of_daily_answer,
        Kind::Marks => Stage::of_marks,
        Kind::Games => Stage::of_code,
    };
    let [our_games, their_games] = [our_keys, their_keys].map(|keys| {
        let own = lines(keys, key).iter().filter_map(|line| stage(line));
        furthest(own.chain(if kind == Kind::Games { finished(keys, key) } else { Vec::new() }))
    });
    // Each game comes from the side that has got further with it. A line that can't be read is kept.
    let is_theirs =
        |line: &String| stage(line).map(|own| their_games.get(&own.game) > our_games.get(&own.game));
    let [in_ours, in_theirs] = [ours, theirs].map(counted);
    let kept = ours.iter().filter(|line| in_theirs.contains_key(line) || is_theirs(line) != Some(true));
    let taken = theirs.iter().filter(|line| in_ours.contains_key(line) || is_theirs(line) != Some(false));
    Some(united(&kept.cloned().collect::<Vec<_>>(), &taken.cloned().collect::<Vec<_>>()))
}

/// The games that have left a page's unfinished ones, as far as they are known.
fn finished(keys: &[StoredKey], page: &str) -> Vec<Stage> {
    let last = lines(keys, &format!("{page}{LAST_GAME}")).iter().filter_map(|code| Stage::of_code(code));
    let is_free_play =
        page.starts_with("find-your-dogs:") && !has_setting(page, "seed") && !has_setting(page, "save");
    let attempts = if is_free_play { lines(keys, ATTEMPTS) } else { &[] };
    last.chain(attempts.iter().filter_map(|line| Stage::of_attempt(line))).collect()
}

fn furthest(stages: impl Iterator<Item = Stage>) -> FxHashMap<String, [usize; 2]> {
    let mut all = FxHashMap::default();
    for Stage { game, progress } in stages {
        let furthest = all.entry(game).or_insert(progress);
        *furthest = progress.max(*furthest);
    }
    all
}

/// The file's lines, and then those that only the browser has, which are taken to be newer.
fn united(ours: &[String], theirs: &[String]) -> Vec<String> {
    let mut unmatched = counted(theirs);
    let mut all = theirs.to_vec();
    for line in ours {
        match unmatched.get_mut(line) {
            Some(count @ 1..) => *count -= 1,
            _ => all.push(line.clone()),
        }
    }
    if all.len() == ours.len() { ours.to_vec() } else { all }
}

/// A line may come several times, as a puzzle's does when it is missed twice.
fn counted(lines: &[String]) -> FxHashMap<&String, usize> {
    let mut counts = FxHashMap::default();
    lines.iter().for_each(|line| *counts.entry(line).or_default() += 1);
    counts
}

fn lines<'a>(keys: &'a [StoredKey], key: &str) -> &'a [String] {
    keys.iter().find(|stored| stored.0 == key).map_or(&[], |stored| &stored.1)
}
