//! An activity of questions: a number of puzzles, or a chapter of the flight school. The first answer to each counts.

use crate::coach::Solvers;
use crate::course::packing::{read_saves, write_saves};
use crate::course::{LEVELS, Marking, Puzzles, Question, QuestionKind};
use crate::save::{Save, TITLE};
use crate::setup::{QuestionSet, Setup};
use crate::{Count, Game, Names, ParseError, Rules, SaveError, Seed};
use common::save::{Format, read_text, write_text};
use std::slice::Iter;

const FORMAT: Format<Questions> =
    Format { title: TITLE, prefix: "fydq", readers: &[Questions::read_v1, Questions::read_v2] };

#[derive(Clone, Debug, PartialEq)]
pub struct Questions {
    pub(super) set: QuestionSet,
    /// The author's, if every student has the same puzzles.
    pub(super) seed: Option<Seed>,
    /// They are kept, so that a record means the same however a later release finds puzzles.
    pub(super) puzzles: Vec<Save>,
    pub answers: Vec<String>,
    /// For each answer. A hand-in holds none.
    pub are_right: Vec<bool>,
    /// Those made so far in the sure win that is due. They are kept, so that none can be taken back.
    pub flights: String,
}

impl Questions {
    /// Without a seed, each call sets other puzzles.
    pub(super) fn new(set: QuestionSet, setup: &Setup) -> Result<Self, ParseError> {
        let mut puzzles = Vec::new();
        if let QuestionSet::Puzzles(count) = set {
            let found = Puzzles::new(setup.deal()?.settings().seed.clone()).take(count.get().into());
            puzzles.extend(found.filter_map(|puzzle| Save::decode(&puzzle.save).ok()));
        }
        // A hand-in then has the author's names. In every puzzle they might not fit a gradebook.
        if let Some(first) = puzzles.first_mut() {
            first.settings.names = setup.settings.names.clone();
        }
        Ok(Self {
            set,
            seed: shared_seed(setup),
            puzzles,
            answers: Vec::new(),
            are_right: Vec::new(),
            flights: String::new(),
        })
    }

    pub(super) fn load(record: &str, solvers: &mut Solvers) -> Result<Self, SaveError> {
        let questions = FORMAT.read(record)?;
        let are_right = questions.markings(solvers)?.iter().map(|marking| marking.right).collect();
        Ok(Self { are_right, ..questions })
    }

    pub(super) fn record(&self) -> String {
        let mut bytes = Vec::new();
        write_text(&mut bytes, &self.flights);
        FORMAT.seal([bytes, self.bytes()].concat())
    }

    pub(super) fn is_as_set(&self, setup: &Setup) -> bool {
        (Some(self.set), &self.seed) == (setup.question_set, &shared_seed(setup))
    }

    /// The usual names give way to those that the puzzles were set with.
    pub fn all(&self, names: &Names) -> Vec<Question> {
        let own = self.puzzles.first().filter(|_| *names == Names::default());
        let names = own.map_or(names, |first| &first.settings.names);
        let puzzle =
            |save: &Save| Question::on(&Game::replay(save.clone()).ok()?, QuestionKind::SureWin, names).ok();
        match self.set {
            QuestionSet::Puzzles(_) => self.puzzles.iter().map_while(puzzle).collect(),
            QuestionSet::Chapter(chapter) => (LEVELS.iter().filter(|level| level.chapter == chapter.get()))
                .map(|level| Question::of_level(level, names))
                .collect(),
        }
    }

    /// Counts a complete answer, if it is to the first question that has none.
    pub fn add(&mut self, index: usize, answer: &str, is_right: bool) {
        if index == self.answers.len() {
            self.answers.push(answer.into());
            self.are_right.push(is_right);
            self.flights.clear();
        }
    }

    /// The index of the first with no answer, or else of the last.
    pub fn due(&self) -> usize {
        self.answers.len().min(self.length() - 1)
    }

    /// Of each answer.
    pub(super) fn markings(&self, solvers: &mut Solvers) -> Result<Vec<Marking>, SaveError> {
        let answered = self.all(&Names::default()).into_iter().zip(&self.answers);
        let markings = answered.map(|(question, answer)| question.after(answer, solvers).ok()?.marking);
        markings.collect::<Option<_>>().ok_or(SaveError::Impossible)
    }

    pub(super) fn rules(&self) -> Vec<Rules> {
        self.all(&Names::default()).iter().filter_map(Question::rules_to_solve).collect()
    }

    pub(super) fn length(&self) -> usize {
        match self.set {
            QuestionSet::Puzzles(count) => count.get().into(),
            QuestionSet::Chapter(chapter) => {
                LEVELS.iter().filter(|level| level.chapter == chapter.get()).count()
            }
        }
    }

    pub(in crate::course) fn bytes(&self) -> Vec<u8> {
        let mut bytes = match self.set {
            QuestionSet::Puzzles(count) => vec![0, count.get()],
            QuestionSet::Chapter(number) => vec![1, number.get()],
        };
        write_text(&mut bytes, &self.seed.as_ref().map(Seed::to_string).unwrap_or_default());
        write_saves(&mut bytes, &self.puzzles.iter().cloned().map(Some).collect::<Vec<_>>());
        self.answers.iter().for_each(|answer| write_text(&mut bytes, answer));
        bytes
    }

    fn read_v2(bytes: &mut Iter<u8>) -> Option<Self> {
        let flights = read_text(bytes)?;
        Some(Self { flights, ..Self::read_v1(bytes)? })
    }

    pub(in crate::course) fn read_v1(bytes: &mut Iter<u8>) -> Option<Self> {
        let set = match (bytes.next()?, *bytes.next()?) {
            (0, count) => QuestionSet::Puzzles(Count::new(count)?),
            (1, number) => QuestionSet::Chapter(Count::new(number)?),
            _ => return None,
        };
        let seed = read_text::<String>(bytes)?.parse().ok();
        let puzzles = read_saves(bytes)?.into_iter().collect::<Option<_>>()?;
        let mut questions =
            Self { set, seed, puzzles, answers: Vec::new(), are_right: Vec::new(), flights: String::new() };
        while bytes.len() > 0 {
            questions.answers.push(read_text(bytes)?);
        }
        let asked = questions.all(&Names::default()).len();
        (questions.answers.len() <= asked && asked <= questions.length()).then_some(questions)
    }
}

/// A chapter is the same for everyone, whatever the seed.
fn shared_seed(setup: &Setup) -> Option<Seed> {
    let is_of_puzzles = matches!(setup.question_set, Some(QuestionSet::Puzzles(_)));
    (setup.is_seeded && is_of_puzzles).then(|| setup.settings.seed.clone())
}
