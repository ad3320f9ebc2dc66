//! Chance. Stored seeds and saves depend on every detail of this file.

use crate::{Seed, State, text::folded};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

#[derive(Clone, Debug)]
pub(crate) struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: &Seed) -> Self {
        Self(Pcg32::seed_from_u64(fnv1a(folded(&seed.to_string()))))
    }

    /// Any state but those taken, uniformly.
    ///
    /// Rolls three bits until they suit, because rand's own ranges may change between releases.
    pub fn state_other_than(&mut self, taken: &[State]) -> State {
        loop {
            let rolled = State::new((self.0.next_u32() >> 29) as u8 + 1);
            if let Some(state) = rolled.filter(|state| !taken.contains(state)) {
                return state;
            }
        }
    }
}

/// The 64-bit FNV-1a hash. The standard library's hashers promise no stable output.
pub(crate) fn fnv1a(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
