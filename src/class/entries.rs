//! Gives each hand-in and each bot's mark its owner, and counts a repeat once.

use super::marked::Marked;
use super::record::{Decision, Sender};
use super::students::{Claim, Identity, Key, Name, Owner};
use super::work::{Entry, Work, about, chosen};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// An entry before it has an owner.
pub struct Arrival<'a> {
    pub marked: Option<&'a Rc<Marked>>,
    pub score: Option<u32>,
    pub title: String,
    pub sender: Option<Sender>,
    pub place: &'a str,
    pub copies: usize,
}

impl Work {
    pub(super) fn add_entries(&mut self, arrivals: &[Arrival]) {
        let mut titles: Vec<_> =
            arrivals.iter().map(|it| &*it.title).collect::<FxHashSet<_>>().into_iter().collect();
        titles.sort_by_cached_key(|title| (in_natural_order(title), *title));
        let positions: FxHashMap<_, _> = titles.iter().zip(0..).collect();
        let claims = claims_of(arrivals, &|title| positions[&title]);
        // The best known come first, so that a bare name finds the student whom an ID has made known.
        let mut order: Vec<_> = (0..arrivals.len()).collect();
        order.sort_by_cached_key(|&index| {
            let claim = &claims[index];
            let is_known = claim.sender.is_some_and(|sender| self.students.knows(sender));
            let keys = claim.sender.map_or(&[][..], |sender| &sender.identity.keys);
            let is_lasting = !claim.id.is_empty() || keys.iter().any(|key| !matches!(key, Key::Number(_)));
            (
                arrivals[index].marked.is_none(),
                !is_lasting,
                keys.is_empty() && !is_lasting,
                !is_known,
                claim.id.is_empty(),
            )
        });
        let mut entries = BTreeMap::<usize, Entry>::new();
        let mut by_code = FxHashMap::<&str, Vec<usize>>::default();
        for index in order {
            let (Arrival { marked, score, sender, place, copies, .. }, claim) =
                (&arrivals[index], &claims[index]);
            let mut nothing = Vec::new();
            let same_code = marked.map_or(&mut nothing, |marked| by_code.entry(&marked.code).or_default());
            // One code is two students' only if each of them is known to have sent it.
            let is_passed_on =
                !same_code.is_empty() && !sender.as_ref().is_some_and(|it| self.students.knows(it));
            let owner = (!is_passed_on).then(|| match self.decisions.get(&claim.hand_in) {
                Some((_, Decision::InDoubt)) => self.students.in_doubt(claim),
                _ => self.students.owner_of(claim, &|about| chosen(&self.decisions, about)),
            });
            let repeated =
                same_code.iter().find(|known| owner.as_ref().is_none_or(|it| *it == entries[known].owner));
            if let Some(known) = repeated {
                entries.entry(*known).and_modify(|entry| entry.copies += copies);
            } else if let Some(owner) = owner {
                same_code.push(index);
                let (marked, sender, place) = (marked.cloned(), sender.clone(), place.to_string());
                let (score, copies, assignment, claimed) =
                    (*score, *copies, claim.assignment, claim.identity());
                entries.insert(
                    index,
                    Entry {
                        about: claim.hand_in.clone(),
                        marked,
                        score,
                        assignment,
                        owner,
                        claimed,
                        sender,
                        place,
                        copies,
                    },
                );
            }
        }
        let is_kept = |entry: &Entry| {
            let owner = match &entry.owner {
                Owner::Student(index) => self.students.all[*index].row(),
                Owner::Doubtful(about, _) => about.clone(),
            };
            !self.is_removed(&owner) && !self.is_removed(&entry.about)
        };
        let mut entries: Vec<_> =
            entries.into_values().filter(|entry| self.decisions.is_empty() || is_kept(entry)).collect();
        // An assignment goes with its last entry.
        let left: BTreeSet<_> = entries.iter().map(|entry| entry.assignment).collect();
        let left: Vec<_> = left.into_iter().collect();
        entries
            .iter_mut()
            .for_each(|entry| entry.assignment = left.partition_point(|&it| it < entry.assignment));
        self.assignments = left.into_iter().map(|position| titles[position].into()).collect();
        self.entries = entries;
    }
}

fn claims_of<'a>(arrivals: &'a [Arrival], position_of: &dyn Fn(&'a str) -> usize) -> Vec<Claim<'a>> {
    let mut latest = FxHashMap::<_, &Marked>::default();
    for marked in arrivals.iter().filter_map(|it| it.marked).filter(|marked| !marked.attempt.is_empty()) {
        let known = latest.entry((&marked.attempt, &marked.assignment)).or_insert(marked);
        *known = if known.leads_to(marked) { marked } else { known };
    }
    let claim = |arrival: &'a Arrival| {
        let sender = arrival.sender.as_ref().map(|sender| &sender.identity);
        // A student may have mended their name or ID since an earlier stage.
        let typed = arrival.marked.map(|marked| {
            let is_mended = |later: &&&Marked| {
                later.name == marked.name || Name::new(&later.name).is_like(&Name::new(&marked.name))
            };
            latest.get(&(&marked.attempt, &marked.assignment)).filter(is_mended).copied().unwrap_or(marked)
        });
        let content = arrival.marked.map_or(arrival.place, |marked| &marked.code);
        let hand_in = about("hand-in", &[content, &sender.map(Identity::label).unwrap_or_default()]);
        Claim {
            name: typed.map(|it| &*it.name).or(sender.map(|it| &*it.name)).unwrap_or_default(),
            id: typed.map_or("", |it| &it.id),
            sender: arrival.sender.as_ref(),
            attempt: typed.map_or(hand_in.clone(), Marked::about_attempt),
            hand_in,
            assignment: position_of(&arrival.title),
            has_namesake: false,
        }
    };
    let mut claims: Vec<_> = arrivals.iter().map(claim).collect();
    let mut by_name = FxHashMap::<_, Vec<_>>::default();
    for (index, claim) in claims.iter().enumerate() {
        let identity = claim.identity();
        let name = Name::new(&identity.name).key().to_string();
        by_name.entry((claim.assignment, name)).or_default().push((index, identity));
    }
    for namesakes in by_name.values() {
        for (index, own) in namesakes {
            claims[*index].has_namesake = namesakes.iter().any(|(_, other)| other.differs_from(own, true));
        }
    }
    claims
}

/// So that Week 2 comes before Week 10.
fn in_natural_order(title: &str) -> String {
    let letters: Vec<_> = title.to_lowercase().chars().collect();
    let runs = letters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    runs.map(|run| format!("{:0>1$}", String::from_iter(run), if run[0].is_ascii_digit() { 12 } else { 0 }))
        .collect()
}
