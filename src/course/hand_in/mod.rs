//! What a student gives the teacher: a name, and everything that they played. It holds no score.

pub(super) mod code;
mod marking;
mod mistake_kind;
mod terms;

pub use marking::{MarkedItem, Outcome};
pub use mistake_kind::MistakeKind;

use super::{Activity, Quiz};
use crate::setup::HuntCount;
use crate::setup::Setup;
use crate::{Game, ParseError, Rules, SaveError, save::Save};
use catalogue::text;
use common::text::{is_invisible, short_line};

const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct HandIn {
    pub name: String,
    /// Empty where the teacher gave no title.
    pub assignment: String,
    pub work: Work,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Work(Kind);

#[derive(Clone, Debug, PartialEq)]
enum Kind {
    /// Each finished hunt, if its moves were kept, and then the one in progress.
    Hunts {
        set: HuntCount,
        is_seeded: bool,
        saves: Vec<Option<Save>>,
    },
    Quiz(Quiz),
}

impl HandIn {
    pub fn new(name: &str, setup: &Setup, mut work: Work) -> Result<Self, ParseError> {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        if short_line(&name, LONGEST_NAME).is_err() || is_invisible(&name) {
            return Err(ParseError::new(text!("hand-in.bad-name", most = LONGEST_NAME)));
        }
        if let Kind::Quiz(quiz) = &mut work.0 {
            quiz.puzzles.truncate(quiz.answers.len());
        }
        Ok(Self { name, assignment: setup.assignment.clone().unwrap_or_default(), work })
    }
}

impl Work {
    /// From the stored record of the activity that the settings describe.
    pub fn of(setup: &Setup, record: &str) -> Result<Self, SaveError> {
        let Some(set) = setup.hunts.filter(|_| setup.question_set.is_none()) else {
            return Quiz::load(record).map(Self::from);
        };
        let mut activity = Activity::new(set);
        let current = activity.resume(record)?;
        let mut saves = activity.saves();
        saves.extend((!activity.is_done() && !current.is_over()).then(|| Some(Game::as_save(&current))));
        Ok(Self(Kind::Hunts { set, is_seeded: setup.is_seeded, saves }))
    }

    /// How many hunts or questions were set.
    pub fn length(&self) -> usize {
        match &self.0 {
            Kind::Hunts { set, .. } => set.get().into(),
            Kind::Quiz(quiz) => quiz.length(),
        }
    }

    /// Those that the coach must solve to mark it.
    pub fn rules(&self) -> Vec<Rules> {
        match &self.0 {
            Kind::Hunts { saves, .. } => saves.iter().flatten().map(|save| save.settings.rules).collect(),
            Kind::Quiz(quiz) => quiz.rules(),
        }
    }

    /// What two students would hardly share unless they had shared their work.
    pub(super) fn fingerprint(&self) -> Option<Vec<u8>> {
        let moves = |save: &Save| Save { assisted: false, ..save.clone() }.bytes();
        match &self.0 {
            Kind::Hunts { is_seeded, saves, .. } => {
                // With deals of their own, one hunt in common is enough.
                let played = saves.iter().flatten().filter(|save| !save.moves.is_empty());
                let played = played.take(if *is_seeded { usize::MAX } else { 1 });
                Some(played.flat_map(moves).collect()).filter(|bytes: &Vec<u8>| !bytes.is_empty())
            }
            // The same questions have the same right answers.
            Kind::Quiz(quiz) => quiz.puzzles.first().filter(|_| quiz.seed.is_none()).map(|_| {
                let mut bytes = Vec::new();
                quiz.write(&mut bytes);
                bytes
            }),
        }
    }
}

impl From<Quiz> for Work {
    fn from(quiz: Quiz) -> Self {
        Self(Kind::Quiz(quiz))
    }
}
