//! Who is in the class, and whose each piece of work is.

mod identity;
mod matching;
mod name;

pub use identity::{Identity, Key};
pub use matching::{Claim, Owner};
pub use name::Name;

use rustc_hash::FxHashMap;

pub struct Student {
    pub identity: Identity,
    name: Name,
    /// Whether they are on the roster, and not known only from their work.
    pub is_listed: bool,
    /// A bit for each list that they are on, or else for each assignment that they have handed in.
    seen_in: u128,
    /// What a decision on who they are would be about.
    pub about: String,
}

#[derive(Default)]
pub struct Students {
    /// The roster's first, in its order.
    pub all: Vec<Student>,
    by_key: FxHashMap<String, Vec<usize>>,
    by_name: FxHashMap<String, Vec<usize>>,
}

impl Student {
    /// What removing them is about.
    pub fn row(&self) -> String {
        let key = self.identity.keys.first().map(Key::plain).unwrap_or_default();
        format!("student {} {key}", self.name.key())
    }
}

impl Students {
    pub fn has_roster(&self) -> bool {
        self.all.first().is_some_and(|student| student.is_listed)
    }

    /// Adds a list to the roster. Whoever is on an earlier one too is still one student. Returns each row's.
    pub fn add_list(
        &mut self,
        list: usize,
        rows: &[Identity],
        decided: &dyn Fn(&str) -> Option<Identity>,
    ) -> Vec<usize> {
        let mut namesakes = FxHashMap::<String, usize>::default();
        let names: Vec<_> = rows.iter().map(|row| Name::new(&row.name)).collect();
        names.iter().for_each(|name| *namesakes.entry(name.key().into()).or_default() += 1);
        let mut seen = FxHashMap::<&str, usize>::default();
        let mut students = Vec::new();
        for (row, name) in rows.iter().zip(&names) {
            let mut row = row.clone();
            let is_shared = namesakes[name.key()] > 1;
            if is_shared && row.keys.is_empty() {
                let count = seen.entry(name.key()).or_default();
                *count += 1;
                row.keys.push(Key::Row(format!("{} {count}", name.key())));
            }
            let about =
                format!("listed {} {}", name.key(), row.keys.first().map(Key::plain).unwrap_or_default());
            let decision = decided(&about);
            let sought = decision.as_ref().unwrap_or(&row);
            let is_free = |index: &usize| self.all[*index].seen_in & bit(list) == 0;
            // A name may change between lists. Within one, a key that a spreadsheet has rounded may be shared.
            let is_same = |index: &usize| self.all[*index].name.is_same(name);
            let mut found = self.holding(&sought.keys);
            found.retain(|index| {
                is_same(index)
                    || (is_free(index) && !self.all[*index].identity.differs_from(&row, false))
                    || decision.is_some()
            });
            if found.is_empty() && (!is_shared || decision.is_some()) {
                found = self.named(&Name::new(&sought.name));
                found.retain(|index| !self.all[*index].identity.differs_from(sought, false));
            }
            students.push(match found[..] {
                [known] => {
                    self.extend(known, &row.keys, bit(list));
                    known
                }
                _ => {
                    let keys =
                        row.keys.iter().chain(decision.iter().flat_map(|it| &it.keys)).cloned().collect();
                    self.add(Identity { keys, ..row }, true, bit(list), about)
                }
            });
        }
        students
    }

    /// Each student who may be another, with those others: the names are alike or the ID is the same, and the two are never seen together.
    pub fn look_alikes(&self) -> Vec<(usize, Vec<usize>)> {
        let weight = |index: usize| (self.all[index].seen_in.count_ones(), std::cmp::Reverse(index));
        let others = |index: usize| -> Vec<usize> {
            let one = &self.all[index];
            let ids: Vec<_> =
                one.identity.keys.iter().filter(|key| matches!(key, Key::Id(_))).cloned().collect();
            let same_id = self.holding(&ids);
            let may_be = |(position, other): &(usize, &Student)| {
                one.seen_in & other.seen_in == 0
                    && one.is_listed == other.is_listed
                    && weight(*position) > weight(index)
                    && (one.name.is_within(&other.name)
                        || other.name.is_within(&one.name)
                        || same_id.contains(position))
                    && !(one.is_listed && one.identity.differs_from(&other.identity, false))
            };
            self.all.iter().enumerate().filter(may_be).map(|(position, _)| position).collect()
        };
        let unsettled = (0..self.all.len()).filter(|&index| !self.all[index].identity.is_added());
        unsettled.map(|index| (index, others(index))).filter(|(_, others)| !others.is_empty()).collect()
    }

    fn add(&mut self, identity: Identity, is_listed: bool, seen_in: u128, about: String) -> usize {
        let (index, name) = (self.all.len(), Name::new(&identity.name));
        name.forms.iter().for_each(|form| self.by_name.entry(form.clone()).or_default().push(index));
        let nameless = Identity { name: identity.name, keys: Vec::new() };
        self.all.push(Student { identity: nameless, name, is_listed, seen_in, about });
        self.extend(index, &identity.keys, seen_in);
        index
    }

    fn extend(&mut self, index: usize, keys: &[Key], seen_in: u128) {
        self.all[index].seen_in |= seen_in;
        for key in keys {
            let holders = self.by_key.entry(key.plain()).or_default();
            if !holders.contains(&index) {
                holders.push(index);
                self.all[index].identity.keys.push(key.clone());
            }
        }
    }

    fn holding(&self, keys: &[Key]) -> Vec<usize> {
        distinct(keys.iter().filter_map(|key| self.by_key.get(&key.plain())))
    }

    fn named(&self, name: &Name) -> Vec<usize> {
        distinct(name.forms.iter().filter(|form| !form.is_empty()).filter_map(|form| self.by_name.get(form)))
    }
}

fn distinct<'a>(lists: impl Iterator<Item = &'a Vec<usize>>) -> Vec<usize> {
    let mut all: Vec<_> = lists.flatten().copied().collect();
    all.sort();
    all.dedup();
    all
}

/// Past 128, two may share one. That can only keep apart two students whom the teacher would have been asked about.
fn bit(index: usize) -> u128 {
    1 << (index % 128)
}
