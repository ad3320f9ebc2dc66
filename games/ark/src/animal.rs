//! The three interfaces. Every animal is an `Animal`, and also either `Wild` or `Tame`.
//!
//! Each method gives the rest of a sentence that begins with the animal's name.

/// What all animals share.
pub trait Animal {
    fn species(&self) -> &'static str;
    /// In kilograms, on coming aboard.
    fn first_weight(&self) -> u32;
    fn make_sound(&self) -> &'static str;
}

/// What a wild animal adds.
pub trait Wild: Animal {
    fn hunt(&self, is_lucky: bool) -> &'static str;
}

/// What a tame animal adds.
pub trait Tame: Animal {
    fn talk_to_owner(&self) -> &'static str;
    fn come_to_owner(&self) -> &'static str;
    fn eat(&self) -> &'static str;
}

/// Any animal, known only by its interface.
#[derive(Clone, Copy)]
pub enum Kind {
    Wild(&'static dyn Wild),
    Tame(&'static dyn Tame),
}

impl Kind {
    pub fn animal(self) -> &'static dyn Animal {
        match self {
            Self::Wild(animal) => animal,
            Self::Tame(animal) => animal,
        }
    }
}
