//! The tame animals.

use crate::{Animal, Tame};

pub struct Bird;

impl Animal for Bird {
    fn species(&self) -> &'static str {
        "bird"
    }
    fn first_weight(&self) -> u32 {
        1
    }
    fn make_sound(&self) -> &'static str {
        "fluffs up its feathers. Squawk! Squawk!"
    }
}

impl Tame for Bird {
    fn talk_to_owner(&self) -> &'static str {
        "whispers in your ear: “Are we nearly there yet?”"
    }
    fn come_to_owner(&self) -> &'static str {
        "flaps across the deck and lands on your shoulder."
    }
    fn eat(&self) -> &'static str {
        "cracks a heap of nuts, and drops the shells on your feet."
    }
}

pub struct Cat;

impl Animal for Cat {
    fn species(&self) -> &'static str {
        "cat"
    }
    fn first_weight(&self) -> u32 {
        4
    }
    fn make_sound(&self) -> &'static str {
        "opens one eye. Miaow!"
    }
}

impl Tame for Cat {
    fn talk_to_owner(&self) -> &'static str {
        "purrs: “All this water is your fault, I suppose.”"
    }
    fn come_to_owner(&self) -> &'static str {
        "pretends not to hear, then winds around your legs."
    }
    fn eat(&self) -> &'static str {
        "laps up a dish of sardines, and washes every whisker."
    }
}

pub struct Dog;

impl Animal for Dog {
    fn species(&self) -> &'static str {
        "dog"
    }
    fn first_weight(&self) -> u32 {
        12
    }
    fn make_sound(&self) -> &'static str {
        "bounces up and down. Woof! Woof!"
    }
}

impl Tame for Dog {
    fn talk_to_owner(&self) -> &'static str {
        "pants: “You are my best friend in the whole world!”"
    }
    fn come_to_owner(&self) -> &'static str {
        "races over, skids on the wet deck and licks your hand."
    }
    fn eat(&self) -> &'static str {
        "gulps down a bowl of biscuits, and looks for more."
    }
}

pub struct Horse;

impl Animal for Horse {
    fn species(&self) -> &'static str {
        "horse"
    }
    fn first_weight(&self) -> u32 {
        450
    }
    fn make_sound(&self) -> &'static str {
        "tosses its mane. Neigh-eigh-eigh!"
    }
}

impl Tame for Horse {
    fn talk_to_owner(&self) -> &'static str {
        "murmurs: “When we land, I will take you for a ride.”"
    }
    fn come_to_owner(&self) -> &'static str {
        "trots over, clip-clop, and nuzzles your hair."
    }
    fn eat(&self) -> &'static str {
        "crunches through a bucket of apples and carrots."
    }
}
