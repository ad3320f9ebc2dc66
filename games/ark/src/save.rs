//! The save code. `docs/saves.md` gives its layout.
//!
//! It holds the weights and not the meals, because a child can press Eat for ever.

use crate::Ark;
use common::save::{Format, SaveError, read_text, write_text};
use common::text::is_invisible;
use std::slice::Iter;

const FORMAT: Format<Ark> = Format { title: "Noah's Ark", prefix: "ark", readers: &[read_v1] };

impl Ark {
    pub fn save(&self) -> String {
        let mut bytes = Vec::new();
        write_text(&mut bytes, &self.seed);
        write_text(&mut bytes, &self.hunts);
        for passenger in &self.passengers {
            write_text(&mut bytes, &passenger.weight);
            write_text(&mut bytes, &passenger.name.as_deref().unwrap_or(""));
        }
        FORMAT.seal(bytes)
    }

    pub fn load(code: &str) -> Result<Self, SaveError> {
        FORMAT.read(code)
    }
}

fn read_v1(bytes: &mut Iter<u8>) -> Option<Ark> {
    let mut ark = Ark::new(read_text(bytes)?);
    ark.hunts = read_text(bytes)?;
    for passenger in &mut ark.passengers {
        passenger.weight = read_text(bytes).filter(|&weight| weight >= passenger.weight)?;
        let name: String = read_text(bytes)?;
        if name.is_empty() {
            continue;
        }
        // A stored name stays as it is, even if it would be trimmed now, or refused as invisible.
        passenger.give_name(if is_invisible(&name) { "?" } else { &name }).ok()?;
        passenger.name = Some(Some(name).filter(|name| !name.contains(char::is_control))?);
    }
    bytes.next().is_none().then_some(ark)
}
