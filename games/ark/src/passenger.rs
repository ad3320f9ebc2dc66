//! One animal aboard: its kind, and what changes about it.

use crate::{Action, Kind, Outcome, Refusal};
use common::text::{ParseError, is_invisible};
use unicode_segmentation::UnicodeSegmentation;

/// In characters as people count them, so an emoji of several parts is one.
const LONGEST_NAME: usize = 30;

pub struct Passenger {
    pub kind: Kind,
    /// Only a tame animal ever has one.
    pub name: Option<String>,
    /// In kilograms.
    pub weight: u32,
}

impl Passenger {
    pub fn new(kind: Kind) -> Self {
        Self { kind, name: None, weight: kind.animal().first_weight() }
    }

    pub fn species(&self) -> &'static str {
        self.kind.animal().species()
    }

    /// What it will do now.
    pub fn actions(&self) -> &'static [Action] {
        match (self.kind, &self.name) {
            (Kind::Wild(_), _) => &[Action::Sound, Action::Hunt],
            (Kind::Tame(_), Some(_)) => &[Action::Sound, Action::Talk, Action::Come, Action::Eat],
            (Kind::Tame(_), None) => &[],
        }
    }

    /// `is_lucky` decides a hunt.
    pub fn act(&mut self, action: Action, is_lucky: bool) -> Result<Outcome, Refusal> {
        let (words, gained) = match (self.kind, action) {
            (Kind::Tame(_), Action::Hunt) => return Err(Refusal::IsTame(self.species())),
            (Kind::Tame(_), _) if self.name.is_none() => return Err(Refusal::NeedsName(self.species())),
            (kind, Action::Sound) => (kind.animal().make_sound(), 0),
            (Kind::Wild(animal), Action::Hunt) => (animal.hunt(is_lucky), u32::from(is_lucky)),
            (Kind::Wild(_), _) => return Err(Refusal::IsWild(self.species())),
            (Kind::Tame(animal), Action::Talk) => (animal.talk_to_owner(), 0),
            (Kind::Tame(animal), Action::Come) => (animal.come_to_owner(), 0),
            (Kind::Tame(animal), Action::Eat) => (animal.eat(), 1),
        };
        self.weight = self.weight.saturating_add(gained);
        Ok(Outcome { message: format!("{} {words}", self.called()), gained })
    }

    pub fn give_name(&mut self, name: &str) -> Result<Outcome, Refusal> {
        if let Kind::Wild(_) = self.kind {
            return Err(Refusal::IsWild(self.species()));
        }
        let name = read_name(name).map_err(|cause| Refusal::BadName(ParseError::new(cause)))?;
        self.name = Some(name.into());
        let stop = if name.ends_with(['.', '!', '?']) { "" } else { "." };
        Ok(Outcome { message: format!("The {} is now called {name}{stop}", self.species()), gained: 0 })
    }

    pub fn greeting(&self) -> String {
        let words = match (self.kind, &self.name) {
            (Kind::Wild(_), _) => "is wild, so keep your fingers to yourself.",
            (Kind::Tame(_), Some(_)) => "is glad to see you.",
            (Kind::Tame(_), None) => "is tame, and would like a name.",
        };
        format!("{} {words}", self.called())
    }

    fn called(&self) -> String {
        self.name.clone().unwrap_or_else(|| format!("The {}", self.species()))
    }
}

fn read_name(text: &str) -> Result<&str, String> {
    // Pasted text often has invisible marks at its ends.
    let mut visible = text.grapheme_indices(true).filter(|(_, letter)| !is_invisible(letter));
    let (first, last) = (visible.next(), visible.next_back());
    let name =
        first.zip(last.or(first)).map_or("", |((start, _), (end, letter))| &text[start..end + letter.len()]);
    if name.is_empty() {
        Err("A name can't be empty or invisible.".into())
    } else if name.graphemes(true).nth(LONGEST_NAME).is_some() {
        Err(format!("That name is too long: the limit is {LONGEST_NAME} characters."))
    } else if name.contains(char::is_control) {
        Err("A name must be on one line, with no control characters.".into())
    } else {
        Ok(name)
    }
}
