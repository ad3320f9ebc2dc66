//! How two hand-ins stand to each other.

use super::Activity;
use crate::save::Save;

impl Activity {
    /// What two students would hardly share unless they had shared their work.
    #[cfg(feature = "class")]
    pub(crate) fn fingerprint(&self) -> Option<Vec<u8>> {
        let moves = |save: &Save| Save { assisted: false, ..save.clone() }.bytes();
        match self {
            Self::Hunts(super::Hunts { is_seeded, saves, .. }) => {
                // With deals of their own, one hunt in common is enough.
                let played = saves.iter().flatten().filter(|save| !save.moves.is_empty());
                let played = played.take(if *is_seeded { usize::MAX } else { 1 });
                Some(played.flat_map(moves).collect()).filter(|bytes: &Vec<u8>| !bytes.is_empty())
            }
            // The same questions have the same right answers.
            Self::Questions(questions) => {
                (!questions.positions.is_empty() && questions.seed.is_none()).then(|| questions.bytes())
            }
        }
    }

    /// Whether playing on could have turned this into `later`. That is so if the two are the same.
    pub(crate) fn leads_to(&self, later: &Self) -> bool {
        let goes_on = |pair: (&Option<Save>, &Option<Save>)| match pair {
            (Some(one), Some(later)) => {
                one.settings.seed == later.settings.seed
                    && later.moves.starts_with(&one.moves)
                    && (!one.quit || (later.quit && later.moves.len() == one.moves.len()))
            }
            // A gradebook's record may have had to forget a hunt's moves since.
            (earlier, later) => earlier.is_some() || later.is_none(),
        };
        match (self, later) {
            (Self::Hunts(one), Self::Hunts(later)) => {
                one.saves.len() <= later.saves.len() && one.saves.iter().zip(&later.saves).all(goes_on)
            }
            (Self::Questions(one), Self::Questions(later)) => {
                (one.set, &one.seed) == (later.set, &later.seed)
                    && later.answers.starts_with(&one.answers)
                    && one
                        .positions
                        .iter()
                        .zip(&later.positions)
                        .all(|(one, later)| one.settings.seed == later.settings.seed)
            }
            _ => false,
        }
    }
}
