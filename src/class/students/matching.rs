//! Whose a piece of work is: its sender's, or else its ID's, or else its name's. A doubt is never settled here.

use super::{Identity, Key, Name, Students, bit};
use crate::class::record::Sender;

/// To offer the teacher in a doubt.
const MOST_CANDIDATES: usize = 4;

/// All that says whose a piece of work is.
pub struct Claim<'a> {
    /// As the student typed them.
    pub name: &'a str,
    pub id: &'a str,
    pub sender: Option<&'a Sender>,
    /// What a decision on this hand-in alone is about, and one on all the stages of its attempt.
    pub hand_in: String,
    pub attempt: String,
    /// Its position among the assignments.
    pub assignment: usize,
    /// Whether someone who is plainly another has used the same name for this assignment.
    pub has_namesake: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Owner {
    Student(usize),
    /// What a decision on it would be about, and whose it may be.
    Doubtful(String, Vec<usize>),
}

/// A student, or else those whom it may be.
type Match = Result<usize, Vec<usize>>;

impl Claim<'_> {
    /// What it would add to the class, if it is from nobody known.
    pub fn identity(&self) -> Identity {
        let is_own = |sender: &&Sender| {
            let name = Name::new(&sender.identity.name);
            sender.is_certain || name.is_empty() || name.is_like(&Name::new(self.name))
        };
        let sender = self.sender.filter(is_own);
        let named = sender.filter(|sender| sender.is_certain && !sender.identity.name.is_empty());
        let id = (!self.id.is_empty()).then(|| Key::Id(self.id.into()));
        Identity {
            name: named.map_or(self.name, |sender| &sender.identity.name).into(),
            keys: id
                .into_iter()
                .chain(sender.iter().flat_map(|sender| sender.identity.keys.clone()))
                .collect(),
        }
    }
}

impl Students {
    pub fn owner_of(&mut self, claim: &Claim, decided: &dyn Fn(&str) -> Option<Identity>) -> Owner {
        let identity = claim.identity();
        let name = Name::new(&identity.name);
        let by_key = |key: &Key| format!("sender {} {}", name.key(), key.plain());
        let by_name = format!("name {}", name.key());
        // An ID or an address is the same next week, and so is a name that only one student could have.
        let about = |candidates: usize| {
            let lasting = identity.keys.iter().find(|key| !matches!(key, Key::Number(_))).map(by_key);
            let named = (candidates <= 1 && !claim.has_namesake).then(|| by_name.clone());
            lasting.or(named).or(identity.keys.first().map(by_key)).unwrap_or(claim.attempt.clone())
        };
        let on_roster = self.has_roster().then(|| self.on_roster(claim));
        let for_the_term = || {
            let subjects = identity.keys.iter().map(by_key).chain([by_name.clone()]);
            subjects.filter(|_| !matches!(on_roster, Some(Ok(_)))).find_map(|about| decided(&about))
        };
        let found = match (
            decided(&claim.hand_in).or_else(|| decided(&claim.attempt)).or_else(for_the_term),
            on_roster,
        ) {
            (Some(chosen), _) => self.find_or_add(chosen, claim.assignment, false, about(0)),
            (None, Some(found)) => found,
            (None, None) => {
                self.find_or_add(identity.clone(), claim.assignment, claim.has_namesake, about(0))
            }
        };
        found.map_or_else(|candidates| Owner::Doubtful(about(candidates.len()), candidates), Owner::Student)
    }

    /// For work that the teacher says was matched wrongly.
    pub fn in_doubt(&self, claim: &Claim) -> Owner {
        Owner::Doubtful(claim.hand_in.clone(), self.like(&Name::new(claim.name)))
    }

    /// Whether the sender alone says whose the work is.
    pub fn knows(&self, sender: &Sender) -> bool {
        sender.is_certain
            || self.holding(&sender.identity.keys).iter().any(|&index| self.all[index].is_listed)
    }

    fn on_roster(&self, claim: &Claim) -> Match {
        let typed = Name::new(claim.name);
        let theirs = Name::new(claim.sender.map_or("", |sender| &sender.identity.name));
        if let Some(found) = claim.sender.and_then(|sender| self.by_keys(&sender.identity.keys, &theirs)) {
            return found;
        }
        let is_certain = claim.sender.is_some_and(|sender| sender.is_certain) && !theirs.is_empty();
        let namesakes = if is_certain { self.listed(self.named(&theirs)) } else { Vec::new() };
        if let ([only], false) = (&namesakes[..], claim.has_namesake) {
            return Ok(*only);
        }
        let by_name =
            || [&typed, &theirs].iter().map(|name| self.listed(self.named(name))).find(|all| !all.is_empty());
        let found = self.by_id(claim.id, &typed).unwrap_or_else(|| match by_name() {
            Some(named) if named.len() == 1 && !claim.has_namesake => Ok(named[0]),
            Some(named) => Err(named),
            None => Err(self.like(if is_certain { &theirs } else { &typed })),
        });
        match found {
            // Someone who is not on the roster may have sent another's code.
            Ok(index) if is_certain && !self.all[index].name.is_like(&theirs) => Err(vec![index]),
            found => found,
        }
    }

    fn by_id(&self, id: &str, name: &Name) -> Option<Match> {
        let digits = id.trim_start_matches('0');
        // A spreadsheet drops leading zeros, and so do students. The name must then bear the ID out.
        let without_zeros = || {
            let padded: Vec<_> = (0..12).map(|zeros| Key::Id("0".repeat(zeros) + digits)).collect();
            let mut holders = self.listed(self.holding(&padded));
            holders.retain(|&index| self.all[index].name.is_like(name));
            (holders.len() == 1).then(|| Ok(holders[0]))
        };
        (!id.is_empty()).then(|| self.by_keys(&[Key::Id(id.into())], name).or_else(without_zeros))?
    }

    /// It is in doubt if the name that came with the keys is plainly another student's.
    fn by_keys(&self, keys: &[Key], name: &Name) -> Option<Match> {
        let holders = self.listed(self.holding(keys));
        let alike: Vec<_> =
            holders.iter().copied().filter(|&index| self.all[index].name.is_like(name)).collect();
        let others = self.listed(self.named(name));
        let is_anothers = !others.is_empty() && holders.iter().all(|holder| !others.contains(holder));
        Some(match (&holders[..], &alike[..]) {
            ([], _) => return None,
            _ if is_anothers => Err([others, holders].concat()),
            ([only], _) | (_, [only]) => Ok(*only),
            _ => Err(holders),
        })
    }

    /// Among all who are known, with no roster to go by.
    fn find_or_add(
        &mut self,
        identity: Identity,
        assignment: usize,
        has_namesake: bool,
        about: String,
    ) -> Match {
        let name = Name::new(&identity.name);
        // Anyone may type "none" for an ID, and one address may send a whole class's codes.
        let vouches = |key: &Key, index: usize| match key {
            Key::Mail(_) => self.all[index].name.is_same(&name),
            _ => self.all[index].name.is_like(&name),
        };
        let holds = |key: &Key| {
            self.holding(std::slice::from_ref(key)).into_iter().find(|&index| vouches(key, index))
        };
        let holder = identity.keys.iter().find_map(holds);
        let mut named = self.named(&name);
        named.retain(|&index| {
            let known = &self.all[index];
            !known.identity.differs_from(&identity, known.seen_in & bit(assignment) != 0 && !known.is_listed)
        });
        let index = match (holder, &named[..]) {
            (Some(index), _) => index,
            (None, []) => return Ok(self.add(identity, false, bit(assignment), about)),
            (None, [only]) if !has_namesake => *only,
            _ => return Err(named),
        };
        if !self.all[index].is_listed {
            self.extend(index, &identity.keys, bit(assignment));
        }
        Ok(index)
    }

    fn like(&self, name: &Name) -> Vec<usize> {
        let tests: [fn(&Name, &Name) -> bool; 2] = [Name::is_like, Name::shares_a_word];
        let passing = |test: &fn(&Name, &Name) -> bool| -> Vec<usize> {
            (0..self.all.len())
                .filter(|&index| test(&self.all[index].name, name))
                .take(MOST_CANDIDATES)
                .collect()
        };
        tests.iter().map(passing).find(|found| !found.is_empty()).unwrap_or_default()
    }

    fn listed(&self, mut students: Vec<usize>) -> Vec<usize> {
        students.retain(|&index| self.all[index].is_listed);
        students
    }
}
