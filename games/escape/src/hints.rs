//! Each stage's hints: a nudge, then the method, then the answer.

use crate::deal::DIRECTIONS;
use crate::room::SPOTS;
use crate::{Act, Colour, Game, Stage, Thing};
use common::text::listed;

impl Game {
    pub(crate) fn hints(&self, stage: Stage) -> Vec<String> {
        let deal = &self.deal;
        let turn = |colour: Colour| {
            format!("{colour} {}", DIRECTIONS[usize::from(deal.directions[colour as usize])])
        };
        match stage {
            Stage::Computer => vec![
                if !self.progress.has_read(Thing::Whiteboard) {
                    "Read the whiteboard. It tells you what to look for.".into()
                } else if self.hiding_places().next().is_some() {
                    "Collect the cubes. Some are seen only by crouching or hovering.".into()
                } else {
                    "You have every cube. The whiteboard says how they make the passcode.".into()
                },
                self.cubes_to_find(),
                format!("The passcode is {}.", listed(deal.passcode(), " ")),
            ],
            Stage::Chairs => vec![
                "Each TV shows a symbol. Something by the window has the same symbols.".into(),
                "Turn each chair to face the way that its TV points. The window is north.".into(),
                format!("Turn the chairs so: {}.", listed(Colour::CHAIRS.map(turn), ", ")),
            ],
            Stage::Safe => vec![
                "Each chair now shows a number, and the safe has a label.".into(),
                "Dial the chairs' numbers in the label's order, and press Set after each.".into(),
                format!("The combination is {}.", listed(deal.combination(), ", ")),
            ],
            Stage::Key => vec!["The key is in the safe.".into()],
            Stage::Door | Stage::Escaped => vec!["The door is beside the light switches.".into()],
        }
    }

    /// Which of the stage's hints an act has just asked for.
    pub(crate) fn hint_asked(&self, act: Act) -> Option<usize> {
        let last = usize::from(self.progress.hints[self.progress.stage as usize]).checked_sub(1)?;
        match act {
            Act::Hint => Some(last),
            Act::Remind => Some(last.min(1)),
            _ => None,
        }
    }

    /// In the words that they had then. A save of version 1 lacks those of the first two, so they are left out.
    pub(crate) fn hints_given(&self, stage: Stage) -> impl Iterator<Item = String> {
        let mut hints = self.hints(stage);
        if stage == Stage::Computer {
            hints[..2].clone_from_slice(&self.progress.cube_hints);
        }
        hints.into_iter().take(self.progress.hints[stage as usize].into()).filter(|hint| !hint.is_empty())
    }

    /// A hint names two cubes at most. Once one is found, a reminder names others, and comes before the answer.
    pub fn has_further_cube_hint(&self) -> bool {
        let view = self.view();
        view.stage == Stage::Computer
            && view.next_hint_is_answer
            && self.progress.cube_hints[1] != self.cubes_to_find()
    }

    fn hiding_places(&self) -> impl Iterator<Item = &'static str> {
        let hidden = (0..SPOTS.len()).filter(|&spot| self.progress.cube(&self.deal, spot).is_some());
        hidden.map(|spot| SPOTS[spot].words)
    }

    fn cubes_to_find(&self) -> String {
        match &self.hiding_places().take(2).collect::<Vec<_>>()[..] {
            [] => "Type how many cubes you have of each colour, in the whiteboard's order.".into(),
            spots => format!("Look for a cube {}.", spots.join(", and ")),
        }
    }
}
