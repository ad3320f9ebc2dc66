//! Chance. Stored seeds and saves depend on every detail of this file.

use crate::{Seed, text::folded};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

#[derive(Clone, Debug)]
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: &Seed) -> Self {
        Self::from_text(&seed.to_string())
    }

    /// Dice that owe nothing to the seed's others. No seed holds a zero, so none can stand for a purpose.
    pub fn for_purpose(seed: &Seed, purpose: &str) -> Self {
        Self::from_text(&format!("{seed}\0{purpose}"))
    }

    fn from_text(text: &str) -> Self {
        Self(Pcg32::seed_from_u64(fnv1a(folded(text))))
    }

    /// From 0 up to `sides`, uniformly.
    ///
    /// Rolls the top bits until they suit, because rand's own ranges may change between releases.
    pub fn roll(&mut self, sides: u32) -> u32 {
        let spare_bits = (sides - 1).leading_zeros();
        loop {
            let rolled = self.0.next_u32().checked_shr(spare_bits).unwrap_or(0);
            if rolled < sides {
                return rolled;
            }
        }
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        (!choices.is_empty()).then(|| choices[self.roll(choices.len() as u32) as usize])
    }
}

/// The 64-bit FNV-1a hash. The standard library's hashers promise no stable output.
pub(crate) fn fnv1a(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
