//! The class's commonest mistakes, each with a position from the class to ask about.

use super::HandInRow;
use crate::course::MistakeKind;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use std::cmp::Reverse;
use tsify::Tsify;

/// @internal
#[derive(Debug, Serialize, Tsify)]
pub struct CommonMistake {
    #[tsify(type = "string")]
    pub mistake: MistakeKind,
    pub title: &'static str,
    pub meaning: &'static str,
    /// How often it was made, and by how many.
    pub count: usize,
    pub students: usize,
    /// The settings that ask about it, as in an address.
    pub question: String,
}

pub(super) fn commonest(students: &[&HandInRow]) -> Vec<CommonMistake> {
    let mut made: Vec<_> =
        MistakeKind::ALL.into_iter().filter_map(|mistake| common(mistake, students)).collect();
    made.sort_by_key(|mistake| Reverse((mistake.students, mistake.count)));
    made
}

fn common(mistake: MistakeKind, students: &[&HandInRow]) -> Option<CommonMistake> {
    let mut positions = FxHashMap::<&str, usize>::default();
    let mut count = 0;
    let mut people = FxHashSet::default();
    for student in students {
        for made in
            student.marked.items.iter().flat_map(|item| &item.mistakes).filter(|made| made.mistake == mistake)
        {
            *positions.entry(&made.question).or_default() += 1;
            count += made.count;
            people.insert(&student.owner);
        }
    }
    // Where most went wrong, and of those the one with the fewest moves for the room to read. Only each hunt's first is
    // looked at, since those who share a later position share that one too.
    let (question, _) =
        positions.iter().min_by_key(|&(question, count)| (Reverse(count), question.len(), question))?;
    Some(CommonMistake {
        mistake,
        title: mistake.title(),
        meaning: mistake.meaning(),
        count,
        students: people.len(),
        question: (*question).into(),
    })
}
