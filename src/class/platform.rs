//! The names that course platforms give to students' files and folders.

use regex_lite::Regex;
use std::sync::LazyLock;

/// As in "Ann Lee_17_assignsubmission_file", which a file's own name may follow.
static MOODLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.+)_(\d+)_assignsubmission_[a-z]+_?(.*)$"));
/// As in "leeann_LATE_17_4021_bot-1.py". The second number is the file's, and "-1" marks a second try.
static CANVAS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(.+?)(?:_LATE|_late)?_(\d+)_(?:\d+_(.+?)(?:-\d+)?|text|link)(\.\w+)?$"));

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

pub struct PlatformName {
    pub student: String,
    /// The platform's number for them.
    pub number: String,
    /// Their own name for the file.
    pub file: String,
}

impl PlatformName {
    pub fn of_moodle(name: &str) -> Option<Self> {
        Self::matching(&MOODLE, name)
    }

    /// Canvas makes no folders.
    pub fn of_canvas(file: &str) -> Option<Self> {
        Self::matching(&CANVAS, file)
    }

    fn matching(pattern: &Regex, name: &str) -> Option<Self> {
        let found = pattern.captures(name)?;
        let file = found.iter().skip(3).flatten().map(|part| part.as_str()).collect();
        Some(Self { student: found[1].into(), number: found[2].into(), file })
    }
}
