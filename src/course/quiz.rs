//! An activity of questions: a number of puzzles, or a chapter of the flight school. The first answer to each counts.

use super::packing::{read_saves, write_saves};
use super::{LEVELS, Puzzles, Question, QuestionKind, QuestionState};
use crate::coach::Solvers;
use crate::save::{Save, TITLE};
use crate::setup::{QuestionSet, Setup};
use crate::{Count, ParseError, Rules, SaveError, Seed};
use common::save::{Format, read_text, write_text};
use std::slice::Iter;

/// Its reader hands the bytes on, because the front page's first load holds whatever a list of functions can reach.
const FORMAT: Format<Vec<u8>> =
    Format { title: TITLE, prefix: "fydq", readers: &[|bytes| Some(bytes.as_slice().into())] };
/// Room for eight states, or for the longest sure win. It keeps the longest record within SCORM's 4,096 characters.
const LONGEST_ANSWER: usize = 48;

#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    pub(super) question_set: QuestionSet,
    /// The author's, if every student has the same puzzles.
    pub(super) seed: Option<Seed>,
    /// They are kept, so that a record means the same however a later release finds puzzles.
    pub(super) puzzles: Vec<Save>,
    pub(super) answers: Vec<String>,
}

impl Quiz {
    /// Without a seed, each call sets other puzzles.
    pub fn new(question_set: QuestionSet, setup: &Setup) -> Result<Self, ParseError> {
        let mut puzzles = Vec::new();
        if let QuestionSet::Puzzles(count) = question_set {
            let found = Puzzles::new(setup.deal()?.settings().seed.clone()).take(count.get().into());
            puzzles.extend(found.filter_map(|puzzle| Save::decode(&puzzle.save).ok()));
        }
        Ok(Self { question_set, seed: shared_seed(setup), puzzles, answers: Vec::new() })
    }

    pub fn load(record: &str) -> Result<Self, SaveError> {
        Self::read(&mut FORMAT.read(record)?.iter()).ok_or(SaveError::Impossible)
    }

    pub fn save(&self) -> String {
        let mut bytes = Vec::new();
        self.write(&mut bytes);
        FORMAT.seal(bytes)
    }

    /// A teacher may have replaced the package since this was begun.
    pub fn is_as_set(&self, setup: &Setup) -> bool {
        (Some(self.question_set), &self.seed) == (setup.question_set, &shared_seed(setup))
    }

    /// The settings that ask each, as in an address.
    pub fn questions(&self) -> Vec<String> {
        match self.question_set {
            QuestionSet::Puzzles(_) => {
                self.puzzles.iter().map(|save| QuestionKind::SureWin.of(&save.encode())).collect()
            }
            QuestionSet::Chapter(chapter) => (LEVELS.iter().filter(|level| level.chapter == chapter.get()))
                .map(|level| format!("level={}", level.number))
                .collect(),
        }
    }

    /// Counts the answer to the question with this index, if it is the next one, and if the answer is complete.
    pub fn answer(&mut self, index: usize, answer: &str, solvers: &mut Solvers) {
        let is_plain = answer.len() <= LONGEST_ANSWER && !answer.contains(char::is_control);
        let sheet = self.questions().get(index).and_then(|query| sheet_of(query, answer, solvers));
        if is_plain && index == self.answers.len() && sheet.is_some_and(|sheet| sheet.marking.is_some()) {
            self.answers.push(answer.into());
        }
    }

    /// Those that the coach must solve to mark it.
    pub fn rules(&self) -> Vec<Rules> {
        let queries = self.questions();
        let questions = queries.iter().filter_map(|query| Question::of(&Setup::of_query(query)).ok());
        questions.filter(Question::needs_solver).map(|question| question.rules()).collect()
    }

    pub(super) fn length(&self) -> usize {
        match self.question_set {
            QuestionSet::Puzzles(count) => count.get().into(),
            QuestionSet::Chapter(_) => self.questions().len(),
        }
    }

    pub(super) fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend(match self.question_set {
            QuestionSet::Puzzles(count) => [0, count.get()],
            QuestionSet::Chapter(number) => [1, number.get()],
        });
        write_text(bytes, &self.seed.as_ref().map(Seed::to_string).unwrap_or_default());
        write_saves(bytes, &self.puzzles.iter().cloned().map(Some).collect::<Vec<_>>());
        self.answers.iter().for_each(|answer| write_text(bytes, answer));
    }

    pub(super) fn read(bytes: &mut Iter<u8>) -> Option<Self> {
        let question_set = match (bytes.next()?, *bytes.next()?) {
            (0, count) => QuestionSet::Puzzles(Count::new(count)?),
            (1, number) => QuestionSet::Chapter(Count::new(number)?),
            _ => return None,
        };
        let seed = read_text::<String>(bytes)?.parse().ok();
        let puzzles = read_saves(bytes)?.into_iter().collect::<Option<_>>()?;
        let mut quiz = Self { question_set, seed, puzzles, answers: Vec::new() };
        while bytes.len() > 0 {
            quiz.answers.push(read_text(bytes)?);
        }
        let asked = quiz.questions().len();
        (quiz.answers.len() <= asked && asked <= quiz.length()).then_some(quiz)
    }
}

pub(super) fn sheet_of(query: &str, answer: &str, solvers: &mut Solvers) -> Option<QuestionState> {
    let question = Question::of(&Setup::of_query(query)).ok()?;
    question.sheet(answer, solvers.for_rules(question.rules())).ok()
}

/// A chapter is the same for everyone, whatever the seed.
fn shared_seed(setup: &Setup) -> Option<Seed> {
    (setup.is_seeded && matches!(setup.question_set, Some(QuestionSet::Puzzles(_))))
        .then(|| setup.settings.seed.clone())
}
