//! A teacher's own questions, and their code. `docs/saves.md` gives its layout.
//!
//! Each question has a checksum of its own, so that a fault can be put down to it.

use super::QuestionKind;
use crate::save::Save;
use crate::{Count, Game, Names, ParseError};
use base64ct::{Base64UrlUnpadded, Encoding};
use catalogue::{Sentence, sentence};
use common::save::{checksum, read_text, write_text};
use common::text::short_line;
use std::str::FromStr;

const PREFIX: &str = "fydz";
const VERSION: u32 = 1;
/// No quiz makes a longer one.
const LONGEST_CODE: usize = 40_000;
/// A phone has room for this much above the question.
const LONGEST_LINE: usize = 140;
const MOST_QUESTIONS: u8 = 20;

pub type QuestionCount = Count<MOST_QUESTIONS>;

#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    pub count: QuestionCount,
    pub questions: Vec<QuizQuestion>,
    /// The same for every quiz that asks the same, whatever the teacher's lines. So mending a line loses no student's work.
    pub fingerprint: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct QuizQuestion {
    pub kind: QuestionKind,
    pub(crate) position: Save,
    /// The teacher's own words, or empty.
    pub line: String,
}

impl Quiz {
    pub fn new(questions: Vec<QuizQuestion>) -> Result<Self, ParseError> {
        let count = questions.len().try_into().ok().and_then(Count::new).ok_or_else(bad_count)?;
        let asked: Vec<u8> = questions.iter().flat_map(|question| question.bytes("")).collect();
        Ok(Self { count, questions, fingerprint: format!("{:08x}", u32::from_le_bytes(checksum(&asked))) })
    }

    pub fn code(&self) -> String {
        let part = |question: &QuizQuestion| {
            format!(".{}", Base64UrlUnpadded::encode_string(&question.bytes(&question.line)))
        };
        format!(
            "{PREFIX}{VERSION}-{}{}",
            self.count.get(),
            self.questions.iter().map(part).collect::<String>()
        )
    }
}

impl FromStr for Quiz {
    type Err = ParseError;

    fn from_str(code: &str) -> Result<Self, ParseError> {
        if code.len() > LONGEST_CODE {
            return Err(ParseError::new(sentence!("quiz.too-long")));
        }
        // Mail and chat wrap long lines.
        let code: String = code.split_whitespace().collect();
        let start = code.strip_prefix(PREFIX).and_then(|rest| rest.split_once('-'));
        let mut parts = match start.and_then(|(version, rest)| Some((version.parse().ok()?, rest))) {
            Some((VERSION, rest)) => rest.split('.'),
            Some((later, _)) if later > VERSION => {
                return Err(ParseError::new(sentence!("quiz.later-version")));
            }
            _ => return Err(ParseError::new(sentence!("quiz.no-code"))),
        };
        let count: QuestionCount = parts.next().and_then(|count| count.parse().ok()).ok_or_else(bad_count)?;
        let read = |index: u8| {
            QuizQuestion::read(parts.next().unwrap_or_default())
                .map_err(|cause| in_question(index.into(), cause))
        };
        let questions = (0..count.get()).map(read).collect::<Result<_, _>>().map_err(ParseError::new)?;
        if parts.next().is_some() {
            Err(ParseError::new(sentence!("quiz.miscounted")))
        } else {
            Self::new(questions)
        }
    }
}

impl QuizQuestion {
    /// It drops the hunt's names, since the settings give those of the whole quiz.
    pub fn new(kind: QuestionKind, game: &Game, line: &str) -> Result<Self, Sentence> {
        let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
        if !line.is_empty() && short_line(&line, LONGEST_LINE).is_err() {
            return Err(sentence!("quiz.bad-line", most = LONGEST_LINE));
        }
        if game.is_over() {
            return Err(sentence!("unaskable.finished"));
        }
        let mut position = game.position_after(usize::MAX).as_save();
        position.settings.names = Names::default();
        Ok(Self { kind, position, line })
    }

    /// The settings that ask it alone, as in an address.
    pub fn query(&self) -> String {
        self.kind.query(&self.position.encode())
    }

    fn bytes(&self, line: &str) -> Vec<u8> {
        let mut bytes = vec![self.kind as u8];
        write_text(&mut bytes, &line);
        bytes.extend(self.position.bytes());
        bytes.extend(checksum(&bytes));
        bytes
    }

    fn read(part: &str) -> Result<Self, Sentence> {
        let bytes = Base64UrlUnpadded::decode_vec(part).unwrap_or_default();
        let whole = bytes.split_last_chunk().filter(|(content, sum)| **sum == checksum(content));
        let mut bytes = whole.ok_or(sentence!("quiz.damaged"))?.0.iter();
        let mut fields = || {
            let (kind, line) = (QuestionKind::numbered(*bytes.next()?)?, read_text::<String>(&mut bytes)?);
            Some((kind, line, Game::replay(Save::read_v1(&mut bytes)?).ok()?))
        };
        let (kind, line, game) = fields().ok_or(sentence!("quiz.impossible"))?;
        Self::new(kind, &game, &line)
    }
}

/// Puts a fault down to a question, counted from 0.
pub fn in_question(index: usize, cause: Sentence) -> Sentence {
    sentence!("quiz.fault", number = index + 1).then(cause)
}

fn bad_count() -> ParseError {
    ParseError::new(sentence!("quiz.bad-count", most = MOST_QUESTIONS))
}
