//! Explains each thing on the screen once, in the tip's place, when it first matters.

use super::{Session, Slot};
use crate::{Event, Step};
use catalogue::{Sentence, sentence};

/// A turn after this many moves may mention the pencil.
const MOVES_BEFORE_PENCIL: u16 = 5;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Topic {
    Why,
    Par,
    Markers,
    Missed,
    Bolted,
    Faded,
    Stamps,
    Landing,
    Routes,
    Pencil,
}

impl Topic {
    pub fn sentence(self) -> Sentence {
        match self {
            Self::Why => sentence!("guide.why"),
            Self::Par => sentence!("guide.par"),
            Self::Markers => sentence!("guide.markers"),
            Self::Missed => sentence!("guide.missed"),
            Self::Bolted => sentence!("guide.bolted"),
            Self::Faded => sentence!("guide.faded"),
            Self::Stamps => sentence!("guide.stamps"),
            Self::Landing => sentence!("guide.landing"),
            Self::Routes => sentence!("guide.routes"),
            Self::Pencil => sentence!("guide.pencil"),
        }
    }

    /// What is stored once it has been explained.
    pub fn name(self) -> &'static str {
        self.sentence().key().trim_start_matches("guide.")
    }

    /// The rest are about colours and lines, which the markers' names give in words.
    fn is_spoken(self) -> bool {
        matches!(self, Self::Why | Self::Par | Self::Bolted | Self::Landing | Self::Pencil)
    }
}

impl Session {
    pub(super) fn teach_turn(&mut self, Step { event, status, .. }: Step) -> Option<Topic> {
        let senses = status.senses?;
        if self.game.is_over() {
            return (status.moves > 0).then(|| self.teach(&[Topic::Par]))?;
        }
        if self.game.position().is_out_of_time(&self.game.settings().rules) {
            return None;
        }
        let notes = self.game.notes();
        let topics = [
            (Topic::Markers, true),
            (Topic::Missed, event == Event::WrongCall),
            (Topic::Bolted, event == Event::StartledDogs),
            (Topic::Faded, notes.iter().any(|note| note.dogs_ran || note.jarnaby_ran)),
            (Topic::Stamps, notes.len() > 1),
            (Topic::Landing, senses.barking),
            (Topic::Routes, event == Event::Flew),
            (Topic::Pencil, event == Event::Flew && status.moves > MOVES_BEFORE_PENCIL),
        ];
        self.teach(
            &topics.iter().filter(|(_, matters)| *matters).map(|&(topic, _)| topic).collect::<Vec<_>>(),
        )
    }

    /// Explains the first of these that is still new.
    pub(super) fn teach(&mut self, topics: &[Topic]) -> Option<Topic> {
        let explained = self.storage.lines(Slot::Guide);
        let topic = *topics.iter().find(|topic| explained.iter().all(|name| name != topic.name()))?;
        self.storage.append(Slot::Guide, topic.name().into());
        if topic.is_spoken() {
            self.say(topic.sentence());
        }
        Some(topic)
    }
}
