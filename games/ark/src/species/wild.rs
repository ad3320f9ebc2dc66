//! The wild animals. Nobody may eat a fellow passenger, so they fish.

use crate::{Animal, Wild};

pub struct Tiger;

impl Animal for Tiger {
    fn species(&self) -> &'static str {
        "tiger"
    }
    fn first_weight(&self) -> u32 {
        220
    }
    fn make_sound(&self) -> &'static str {
        "takes a deep breath. ROAR! The whole ark shakes."
    }
}

impl Wild for Tiger {
    fn hunt(&self, is_lucky: bool) -> &'static str {
        match is_lucky {
            true => "slips into the sea, and climbs back with a big fat fish.",
            false => "crouches, wiggles, pounces… and catches only a splash.",
        }
    }
}

pub struct Wolf;

impl Animal for Wolf {
    fn species(&self) -> &'static str {
        "wolf"
    }
    fn first_weight(&self) -> u32 {
        45
    }
    fn make_sound(&self) -> &'static str {
        "points its nose at the sky. Awooooo!"
    }
}

impl Wild for Wolf {
    fn hunt(&self, is_lucky: bool) -> &'static str {
        match is_lucky {
            true => "waits and waits by the rail. Snap! A fish for supper.",
            false => "snaps at a fish, and gets a wet nose instead.",
        }
    }
}

pub struct Bear;

impl Animal for Bear {
    fn species(&self) -> &'static str {
        "bear"
    }
    fn first_weight(&self) -> u32 {
        300
    }
    fn make_sound(&self) -> &'static str {
        "rumbles like faraway thunder. Grrrowl!"
    }
}

impl Wild for Bear {
    fn hunt(&self, is_lucky: bool) -> &'static str {
        match is_lucky {
            true => "scoops a salmon out of the waves with one great paw.",
            false => "swings a great paw, but the salmon wriggles free.",
        }
    }
}
