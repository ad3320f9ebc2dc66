//! What the page is told.

use crate::{Colour, Game, Stage, Thing};
use serde::Serialize;
use tsify::Tsify;

const POINTS: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub stage: Stage,
    pub goal: &'static str,
    pub seconds: u32,
    pub hints_used: u8,
    pub next_hint_is_answer: bool,
    /// What the player has learnt for the puzzle in hand.
    pub jottings: Vec<(Colour, String)>,
    /// The picture that is being inspected, and which of its slides.
    pub close_up: Option<(&'static str, usize)>,
    pub dial: u8,
    pub signs: Signs,
}

/// What is written about the room just now. It is painted, and reaches the page's text only when it is read.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Signs {
    pub cube_count: usize,
    pub passcode_order: [Colour; 4],
    /// Nothing, once the computer is unlocked.
    pub typed: Option<Vec<u8>>,
    pub directions: Option<[u8; 3]>,
    pub numbers: Option<[u8; 3]>,
    pub safe_order: [Colour; 3],
    pub set: Vec<u8>,
}

impl Game {
    fn jottings(&self) -> Vec<(Colour, String)> {
        let deal = &self.deal;
        let progress = &self.progress;
        let if_read = |clue, text: String| if progress.has_read(clue) { text } else { "?".into() };
        let jotting = |colour: Colour| match progress.stage {
            Stage::Computer => progress.found(deal)[colour as usize].to_string(),
            Stage::Chairs => {
                if_read(Thing::Tv(colour), POINTS[usize::from(deal.directions[colour as usize])].into())
            }
            _ => if_read(Thing::Chair(colour), deal.numbers[colour as usize].to_string()),
        };
        let colours: &[Colour] = match progress.stage {
            Stage::Computer if progress.has_read(Thing::Whiteboard) => &deal.passcode_order,
            Stage::Computer => &Colour::ALL,
            Stage::Chairs | Stage::Safe => &Colour::CHAIRS,
            _ => &[],
        };
        colours.iter().map(|&colour| (colour, jotting(colour))).collect()
    }

    pub fn view(&self) -> View {
        let deal = &self.deal;
        let progress = &self.progress;
        let stage = self.progress.stage;
        let entered_at = |asking| (stage == asking).then(|| progress.entered.clone());
        View {
            stage,
            goal: stage.goal(),
            seconds: progress.milliseconds / 1000,
            hints_used: progress.hints.iter().sum(),
            next_hint_is_answer: progress.hints[stage as usize] >= 2,
            jottings: self.jottings(),
            close_up: self.close_up.map(|thing| match thing {
                Thing::Whiteboard => ("whiteboard", 0),
                Thing::Tv(colour) => ("tvs", colour as usize),
                Thing::Computer => ("monitors", 0),
                _ => ("dial", 0),
            }),
            dial: progress.dial,
            signs: Signs {
                cube_count: deal.cube_count(),
                passcode_order: deal.passcode_order,
                typed: entered_at(Stage::Computer),
                directions: (stage > Stage::Computer).then_some(deal.directions),
                numbers: (stage > Stage::Chairs).then_some(deal.numbers),
                safe_order: deal.safe_order,
                set: entered_at(Stage::Safe).unwrap_or_default(),
            },
        }
    }
}
