//! What an author has set, read from name and value pairs.

mod question_kind;
mod quiz;
mod table;

pub use question_kind::QuestionKind;
pub use quiz::{QuestionCount, Quiz, QuizQuestion, in_question};
pub use table::{SETTINGS, Setting};

use crate::day::Day;
use crate::{Count, Game, ParseError, Seed, Settings};
use catalogue::{Value, sentence};
use serde::Serialize;
use table::Effect;
use tsify::Tsify;

/// Of the flight school.
pub const CHAPTER_COUNT: u8 = 5;

/// With the longest save, 50 hunts still fit SCORM's 4,096 characters.
pub type HuntCount = Count<50>;

/// The questions that an activity sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionSet {
    Puzzles(QuestionCount),
    Chapter(Count<CHAPTER_COUNT>),
    /// A teacher's own.
    Quiz(QuestionCount),
}

/// Which day's hunt or puzzle to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    Today,
    On(Day),
}

impl Daily {
    pub fn day(self, today: Day) -> Day {
        match self {
            Self::Today => today,
            Self::On(day) => day,
        }
    }
}

/// Chat apps, mail and Markdown take what follows a link for a part of it.
pub fn without_punctuation(text: &str) -> &str {
    text.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', '*', '…', '”', '’', '。'])
}

/// Such as the no-break space and the zero-width space, which come along when text is pasted.
fn is_odd_space(letter: char) -> bool {
    letter.is_whitespace() && !letter.is_ascii() || ['\u{200b}', '\u{2060}', '\u{feff}'].contains(&letter)
}

/// @internal
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct BadSetting {
    pub setting: &'static str,
    #[tsify(type = "Value")]
    pub cause: Value,
}

#[derive(Clone)]
pub struct Setup {
    /// Its seed counts only if `is_seeded`.
    pub settings: Settings,
    pub is_seeded: bool,
    /// The number of hunts in a scored activity.
    pub hunts: Option<HuntCount>,
    /// The questions of a scored activity, which take the place of its hunts.
    pub question_set: Option<QuestionSet>,
    pub quiz: Option<Quiz>,
    /// A title, which gives these settings a record of their own.
    pub assignment: Option<String>,
    /// A code, which takes the place of all the above.
    pub save: Option<String>,
    /// A question on that hunt, or a level of the flight school. `Question::of` reads both.
    pub ask: Option<String>,
    pub level: Option<String>,
    pub autostart: bool,
    pub daily: Option<Daily>,
    /// The move at which the review of a finished `save` opens, counted from 0.
    pub review: Option<usize>,
    /// The settings that could not be read, and so kept their defaults.
    pub faults: Vec<BadSetting>,
    given: Vec<(&'static Setting, String)>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            settings: Settings::new(Seed::default()),
            is_seeded: false,
            hunts: None,
            question_set: None,
            quiz: None,
            assignment: None,
            save: None,
            ask: None,
            level: None,
            autostart: false,
            daily: None,
            review: None,
            faults: Vec::new(),
            given: Vec::new(),
        }
    }
}

impl Setup {
    /// Names may have any letter case, and unknown ones are ignored. Of a repeated name, the last counts.
    pub fn read(pairs: &[(String, String)]) -> Self {
        let mut setup = Self::default();
        for setting in SETTINGS {
            let is_named = |(name, _): &&(String, String)| {
                without_punctuation(name.trim()).eq_ignore_ascii_case(setting.name)
            };
            let Some((_, value)) = pairs.iter().rfind(is_named) else { continue };
            match (setting.read)(&mut setup, value.trim()) {
                // A form sends its empty fields too.
                Err(_) if value.trim().is_empty() => {}
                Err(cause) => setup.faults.push(BadSetting { setting: setting.name, cause: cause.into() }),
                Ok(()) => {}
            }
            setup.given.push((setting, value.clone()));
        }
        setup
    }

    /// From a query of our own making, in which nothing is escaped.
    pub(crate) fn of_query(query: &str) -> Self {
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        Self::read(&pairs.map(|(name, value)| (name.into(), value.into())).collect::<Vec<_>>())
    }

    /// The first hunt. Without a seed, each call deals another.
    pub fn deal(&self) -> Result<Game, ParseError> {
        let seed = if self.is_seeded { Some(self.settings.seed.clone()) } else { Seed::random() };
        let seed = seed.ok_or_else(|| ParseError::new(sentence!("bad.no-seed")))?;
        Ok(Game::new(Settings { seed, ..self.settings.clone() }))
    }

    /// The seed that was probably meant: with no punctuation at its end, and with ordinary spaces. Seeds are frozen, so
    /// only the player can change it.
    pub fn likelier_seed(&self) -> Option<String> {
        let seed = self.settings.seed.to_string();
        let likelier = without_punctuation(&seed).replace(is_odd_space, " ");
        Some(likelier.trim().to_owned()).filter(|likelier| !likelier.is_empty() && *likelier != seed)
    }

    /// Whether the seed holds a space that, unlike an ordinary one, changes its deals.
    pub fn has_odd_space(&self) -> bool {
        self.settings.seed.to_string().contains(is_odd_space)
    }

    /// Whether both set the same activity under the same title, whatever the dogs and the villain are called.
    pub fn is_same_assignment(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|setup| {
            let mut pairs = setup.identity();
            pairs.retain(|(name, _)| !["dogs", "villain"].contains(name));
            pairs
        });
        self.assignment.is_some() && (self.hunts.is_some() || self.question_set.is_some()) && own == others
    }

    /// The pairs that name a setting, in the table's order.
    pub fn given(&self) -> Vec<(&str, &str)> {
        self.given.iter().map(|(setting, value)| (setting.name, value.as_str())).collect()
    }

    /// The pairs that tell its stored games from those of other settings.
    pub fn identity(&self) -> Vec<(&str, &str)> {
        let lasting = self.given.iter().filter(|(setting, _)| setting.effect != Effect::Opening);
        // The other values keep their spaces, as in the keys that have been released.
        let pairs = lasting.map(|(setting, value)| match setting.name {
            "assignment" => (setting.name, value.trim()),
            "quiz" => (setting.name, self.quiz.as_ref().map_or(value, |quiz| &quiz.fingerprint).as_str()),
            name => (name, value.as_str()),
        });
        pairs.filter(|pair| *pair != ("assignment", "")).collect()
    }

    /// Whether it names a question or a quiz, good or bad. A hunt is then only what is shown in its place.
    pub fn asks_questions(&self) -> bool {
        self.ask.is_some()
            || self.level.is_some()
            || self.given.iter().any(|(setting, _)| setting.name == "quiz")
    }

    /// Where no author has set the hunt, the player chooses it, and it counts in their statistics.
    pub fn is_free_play(&self) -> bool {
        self.given.iter().all(|(setting, _)| setting.effect != Effect::Play)
    }
}
