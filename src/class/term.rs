//! The table of students by assignments.

use super::students::Owner;
use super::work::Work;
use serde::{Serialize, Serializer};
use std::{collections::BTreeMap, fmt};
use tsify::Tsify;

/// In hundredths, since a bot's has decimals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score(pub u32);

/// @internal
#[derive(Serialize, Tsify)]
pub struct Term<'a> {
    pub assignments: &'a [String],
    /// The roster's first, in its order.
    pub students: Vec<TermRow<'a>>,
    /// The work that counts for nobody, until the teacher says whose it is.
    pub unmatched: Vec<Unmatched<'a>>,
}

/// @internal
#[derive(Serialize, Tsify)]
pub struct TermRow<'a> {
    pub name: &'a str,
    pub id: Option<&'a str>,
    #[tsify(type = "ClassRecord<string, number | null>")]
    pub scores: BTreeMap<&'a str, Option<Score>>,
    #[tsify(type = "number")]
    pub total: Score,
    /// The assignments that they have not handed in. Work that can't be scored has no score either.
    pub missing: Vec<&'a str>,
    /// Those that they have more than one attempt at.
    pub retried: Vec<&'a str>,
}

/// @internal
#[derive(Serialize, Tsify)]
pub struct Unmatched<'a> {
    pub name: &'a str,
    pub id: Option<&'a str>,
    pub assignment: &'a str,
    #[tsify(type = "number | null")]
    pub score: Option<Score>,
    pub place: &'a str,
    /// Whose it may be.
    pub candidates: Vec<String>,
}

impl Work {
    pub fn has_roster(&self) -> bool {
        self.students.has_roster()
    }

    pub fn assignments(&self) -> &[String] {
        &self.assignments
    }

    pub fn term(&self) -> Term<'_> {
        let attempts = self.attempts();
        let row = |index: usize| {
            let (identity, owner) = (&self.students.all[index].identity, Owner::Student(index));
            let (mut scores, mut missing, mut retried) = (BTreeMap::new(), Vec::new(), Vec::new());
            for (assignment, title) in self.assignments.iter().map(String::as_str).enumerate() {
                let own = attempts.get(&(&owner, assignment));
                scores.insert(title, own.and_then(|own| own.counting.score).map(Score));
                missing.extend(own.is_none().then_some(title));
                retried.extend(own.filter(|own| own.latest.len() > 1).map(|_| title));
            }
            let total = Score(scores.values().flatten().map(|score| score.0).sum());
            TermRow { name: &identity.name, id: identity.id(), scores, total, missing, retried }
        };
        let unmatched = self.entries.iter().filter_map(|entry| {
            let Owner::Doubtful(_, candidates) = &entry.owner else { return None };
            Some(Unmatched {
                name: &entry.claimed.name,
                id: entry.claimed.id(),
                assignment: &self.assignments[entry.assignment],
                score: entry.score.map(Score),
                place: &entry.place,
                candidates: candidates
                    .iter()
                    .map(|&index| self.students.all[index].identity.label())
                    .collect(),
            })
        });
        Term {
            assignments: &self.assignments,
            students: self.present().into_iter().map(row).collect(),
            unmatched: unmatched.collect(),
        }
    }
}

impl Score {
    pub fn number(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(formatter)
    }
}

impl Serialize for Score {
    /// A whole one is written without a point.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.is_multiple_of(100) {
            (self.0 / 100).serialize(serializer)
        } else {
            self.number().serialize(serializer)
        }
    }
}
