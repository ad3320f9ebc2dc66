//! What a student gives the teacher: a name, and everything that they played. It holds no score.

pub(crate) mod code;

use super::Activity;
use crate::setup::Setup;
use crate::{Game, ParseError};
use catalogue::sentence;
use common::text::{is_invisible, short_line};

const LONGEST_NAME: usize = 60;

/// Who is handing in, as they typed it.
#[derive(Clone, Copy, Default)]
pub struct Author<'a> {
    pub name: &'a str,
    pub id: &'a str,
    /// Random, and the same at each stage of one attempt.
    pub attempt: &'a str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HandIn {
    pub name: String,
    /// Their student ID, or empty.
    pub id: String,
    /// Tells one attempt from another. It is empty in the first version, and where a platform gives the ID.
    pub attempt: String,
    /// Empty where the teacher gave no title.
    pub assignment: String,
    pub activity: Activity,
}

impl HandIn {
    pub fn new(
        author: Author,
        setup: &Setup,
        activity: &Activity,
        current: Option<&Game>,
    ) -> Result<Self, ParseError> {
        let tidy = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let [name, id] = [author.name, author.id].map(tidy);
        if short_line(&name, LONGEST_NAME).is_err() || is_invisible(&name) {
            return Err(ParseError::new(sentence!("hand-in.bad-name", most = LONGEST_NAME)));
        }
        if !id.is_empty() && short_line(&id, LONGEST_NAME).is_err() {
            return Err(ParseError::new(sentence!("hand-in.bad-id", most = LONGEST_NAME)));
        }
        let assignment = setup.assignment.clone().unwrap_or_default();
        Ok(Self {
            name,
            id,
            attempt: author.attempt.into(),
            assignment,
            activity: activity.to_hand_in(current),
        })
    }
}
