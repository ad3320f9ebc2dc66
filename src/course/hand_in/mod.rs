//! What a student gives the teacher: a name, and everything that they played. It holds no score.

pub(super) mod code;

use super::Activity;
use crate::setup::Setup;
use crate::{Game, ParseError};
use catalogue::sentence;
use common::text::{is_invisible, short_line};

const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct HandIn {
    pub name: String,
    /// Empty where the teacher gave no title.
    pub assignment: String,
    pub activity: Activity,
}

impl HandIn {
    pub fn new(
        name: &str,
        setup: &Setup,
        activity: &Activity,
        current: Option<&Game>,
    ) -> Result<Self, ParseError> {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        if short_line(&name, LONGEST_NAME).is_err() || is_invisible(&name) {
            return Err(ParseError::new(sentence!("hand-in.bad-name", most = LONGEST_NAME)));
        }
        let assignment = setup.assignment.clone().unwrap_or_default();
        Ok(Self { name, assignment, activity: activity.to_hand_in(current) })
    }
}
