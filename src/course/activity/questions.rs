//! An activity of questions: a number of puzzles, a chapter of the flight school or a teacher's quiz. The first answer to each counts.

use super::LONGEST_RECORD;
use crate::coach::Solvers;
use crate::course::packing::{read_saves, write_saves};
use crate::course::question::proof::LONGEST_PROOF;
use crate::course::{LEVELS, Marking, Puzzles, Question, QuestionKind};
use crate::save::{Save, TITLE};
use crate::setup::{QuestionSet, Setup, in_question};
use crate::{Count, Game, Names, ParseError, Rules, SaveError, Seed};
use catalogue::Sentence;
use common::save::{Format, read_text, write_text};
use std::slice::Iter;

const FORMAT: Format<Questions> =
    Format { title: TITLE, prefix: "fydq", readers: &[Questions::read_v1, Questions::read_v2] };

#[derive(Clone, Debug, PartialEq)]
pub struct Questions {
    pub(super) set: QuestionSet,
    /// The author's, if every student has the same puzzles. A quiz has its fingerprint here.
    pub(super) seed: Option<Seed>,
    /// They are kept, so that a record means the same however a later release finds puzzles.
    pub(super) positions: Vec<Save>,
    /// What a quiz asks about each position.
    pub(super) kinds: Vec<QuestionKind>,
    pub answers: Vec<String>,
    /// For each answer. A hand-in holds none.
    pub are_right: Vec<bool>,
    /// Those made so far in the sure win that is due. They are kept, so that none can be taken back.
    pub flights: String,
}

impl Questions {
    /// Without a seed, each call sets other puzzles.
    pub(super) fn new(set: QuestionSet, setup: &Setup) -> Result<Self, ParseError> {
        let (kinds, mut positions): (_, Vec<_>) = match (set, &setup.quiz) {
            (QuestionSet::Puzzles(count), _) => {
                let found = Puzzles::new(setup.deal()?.settings().seed.clone()).take(count.get().into());
                (Vec::new(), found.filter_map(|puzzle| Save::decode(&puzzle.save).ok()).collect())
            }
            (_, Some(quiz)) => {
                quiz.questions.iter().map(|question| (question.kind, question.position.clone())).unzip()
            }
            _ => Default::default(),
        };
        // A hand-in then has the author's names. In every position they might not fit a gradebook.
        if let Some(first) = positions.first_mut() {
            first.settings.names = setup.settings.names.clone();
        }
        Ok(Self {
            set,
            seed: shared_seed(setup),
            positions,
            kinds,
            answers: Vec::new(),
            are_right: Vec::new(),
            flights: String::new(),
        })
    }

    pub(super) fn load(record: &str, solvers: &mut Solvers) -> Result<Self, SaveError> {
        let questions = FORMAT.read_any_length(record)?;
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
        let own = self.positions.first().filter(|_| *names == Names::default());
        let names = own.map_or(names, |first| &first.settings.names);
        let question = |(index, save): (usize, &Save)| {
            let kind = self.kinds.get(index).copied().unwrap_or(QuestionKind::SureWin);
            Question::on(&Game::replay(save.clone()).ok()?, kind, names).ok()
        };
        match self.set {
            QuestionSet::Puzzles(_) | QuestionSet::Quiz(_) => {
                self.positions.iter().enumerate().map_while(question).collect()
            }
            QuestionSet::Chapter(chapter) => (LEVELS.iter().filter(|level| level.chapter == chapter.get()))
                .map(|level| Question::of_level(level, names))
                .collect(),
        }
    }

    /// Why a question can't be asked, if one can't. Only a quiz may hold such a one.
    pub fn fault(&self, solvers: &mut Solvers) -> Option<Sentence> {
        let own = self.all(&Names::default()).into_iter().take(self.kinds.len());
        own.enumerate().find_map(|(index, question)| {
            Some(in_question(index, question.after("", solvers).err()?.sentence()))
        })
    }

    /// Whether SCORM has room for its record, with the longest answers.
    pub fn fits_gradebook(&self) -> bool {
        let longest = "f1,".repeat(LONGEST_PROOF.into());
        Self { answers: vec![longest; self.length()], ..self.clone() }.record().len() <= LONGEST_RECORD
    }

    /// Whether every student has the same ones.
    pub fn are_shared(&self) -> bool {
        self.seed.is_some() || matches!(self.set, QuestionSet::Chapter(_))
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
            QuestionSet::Puzzles(count) | QuestionSet::Quiz(count) => count.get().into(),
            QuestionSet::Chapter(chapter) => {
                LEVELS.iter().filter(|level| level.chapter == chapter.get()).count()
            }
        }
    }

    pub(in crate::course) fn bytes(&self) -> Vec<u8> {
        let mut bytes = match self.set {
            QuestionSet::Puzzles(count) => vec![0, count.get()],
            QuestionSet::Chapter(number) => vec![1, number.get()],
            QuestionSet::Quiz(count) => vec![2, count.get()],
        };
        write_text(&mut bytes, &self.seed.as_ref().map(Seed::to_string).unwrap_or_default());
        write_saves(&mut bytes, &self.positions.iter().cloned().map(Some).collect::<Vec<_>>());
        bytes.extend(self.kinds.iter().map(|&kind| kind as u8));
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
            (2, count) => QuestionSet::Quiz(Count::new(count)?),
            _ => return None,
        };
        let seed = read_text::<String>(bytes)?.parse().ok();
        let positions: Vec<_> = read_saves(bytes)?.into_iter().collect::<Option<_>>()?;
        let own_kinds = positions.iter().filter(|_| matches!(set, QuestionSet::Quiz(_)));
        let kinds = own_kinds.map(|_| QuestionKind::numbered(*bytes.next()?)).collect::<Option<_>>()?;
        let mut questions = Self {
            set,
            seed,
            positions,
            kinds,
            answers: Vec::new(),
            are_right: Vec::new(),
            flights: String::new(),
        };
        while bytes.len() > 0 {
            questions.answers.push(read_text(bytes)?);
        }
        let asked = questions.all(&Names::default()).len();
        (questions.answers.len() <= asked && asked <= questions.length()).then_some(questions)
    }
}

/// A chapter is the same for everyone, whatever the seed.
fn shared_seed(setup: &Setup) -> Option<Seed> {
    match setup.question_set? {
        QuestionSet::Puzzles(_) => setup.is_seeded.then(|| setup.settings.seed.clone()),
        QuestionSet::Chapter(_) => None,
        QuestionSet::Quiz(_) => setup.quiz.as_ref()?.fingerprint.parse().ok(),
    }
}
