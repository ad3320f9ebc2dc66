//! A question's right answer and its reasons, for the teacher.

use super::{Detail, Question, QuestionKind, QuestionState, Unaskable, written};
use crate::coach::Solvers;
use crate::who::Who;
use crate::{Move, State};
use catalogue::Sentence;
use common::text::listed;
use serde::Serialize;
use tsify::Tsify;

/// @internal
#[derive(Debug, Default, Serialize, Tsify)]
pub struct AnswerKey {
    /// All of these must be picked.
    pub states: Vec<State>,
    /// Any of these is right, as the move or as the first move of a sure win.
    pub moves: Vec<Move>,
    /// One whole sure win, against the least helpful clues.
    pub proof: Vec<Move>,
    pub reasons: Vec<Sentence>,
}

impl Question {
    /// Found by marking answers, so that the key and the marks can't disagree.
    pub fn key(&self, solvers: &mut Solvers) -> Result<AnswerKey, Unaskable> {
        let mut key = AnswerKey::default();
        let mut state = self.after("", solvers)?;
        if let QuestionKind::Dogs | QuestionKind::Jarnaby = self.kind {
            let who = if self.kind == QuestionKind::Dogs { Who::Dogs } else { Who::Jarnaby };
            key.states = self.belief().suspects(who).iter().collect();
            key.reasons =
                reasons(self.after(&listed(key.states.iter().map(|state| state.number()), ","), solvers)?);
            return Ok(key);
        }
        for played in self.rules().routes.legal_moves(state.location) {
            let tried = self.after(&written(&[played]), solvers)?;
            if tried.marking.as_ref().map_or(tried.first_unsure().is_none(), |marking| marking.right) {
                key.moves.push(played);
                key.reasons.extend(reasons(tried).into_iter().filter(|_| key.moves.len() == 1));
            }
        }
        while let Some(next) = state.plan.and_then(|plan| plan.next).filter(|_| state.marking.is_none()) {
            key.proof.push(next);
            state = self.after(&written(&key.proof), solvers)?;
        }
        Ok(key)
    }
}

fn reasons(answered: QuestionState) -> Vec<Sentence> {
    match answered.marking.map(|marking| marking.detail) {
        Some(Detail::States { states }) => {
            states.into_iter().filter(|mark| !mark.possible).map(|mark| mark.why.text).collect()
        }
        Some(Detail::Move { reason, .. }) => vec![reason],
        _ => Vec::new(),
    }
}
