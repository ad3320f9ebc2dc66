//! A quiz's question as its teacher edits it.

use super::{Aid, Question};
use crate::ParseError;
use crate::setup::{Quiz, QuizQuestion, Setup, in_question};
use catalogue::{Sentence, sentence};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// @internal
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct QuizEntry {
    /// The settings that ask it, as in an address.
    pub query: String,
    pub line: String,
}

impl QuizEntry {
    pub fn all_in(setup: &Setup) -> Vec<Self> {
        let questions = setup.quiz.iter().flat_map(|quiz| &quiz.questions);
        questions.map(|question| Self { query: question.query(), line: question.line.clone() }).collect()
    }

    pub fn quiz(entries: &[Self]) -> Result<Quiz, ParseError> {
        let question = |(index, entry): (usize, &Self)| {
            let made =
                entry.question().and_then(|asked| QuizQuestion::new(asked.kind, &asked.game, &entry.line));
            made.map_err(|cause| ParseError::new(in_question(index, cause)))
        };
        Quiz::new(entries.iter().enumerate().map(question).collect::<Result<_, _>>()?)
    }

    pub fn question(&self) -> Result<Question, Sentence> {
        let question = Question::of(&Setup::of_query(&self.query)).map_err(|cause| cause.sentence())?;
        match question.level {
            Some(level) if level.has(Aid::DogsInSight) => Err(sentence!("editor.dogs-in-sight")),
            _ => Ok(question),
        }
    }
}
