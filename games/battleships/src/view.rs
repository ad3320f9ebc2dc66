//! What one side knows. Pages and terminals draw this, whoever the opponent is.

use crate::{Battle, Chart, Rules, Ship, Shot, Side, wording};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Placing,
    /// For the other fleet to be placed.
    Waiting,
    YourTurn,
    TheirTurn,
    Won,
    Lost,
}

impl Phase {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct View {
    pub rules: Rules,
    pub side: Side,
    pub phase: Phase,
    pub message: String,
    /// Each side's latest shot, the older first.
    pub news: Vec<News>,
    pub yours: Waters,
    pub theirs: Waters,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct News {
    pub by: Side,
    pub text: String,
}

/// A fleet, and the shots that were fired at it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Waters {
    pub ships: Vec<Vessel>,
    pub shots: Vec<Shot>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Vessel {
    pub name: String,
    pub sunk: bool,
    /// Of the other fleet, known only at the end, or for a wreck that the shots alone pin down.
    pub place: Option<Ship>,
}

impl View {
    pub(crate) fn new(battle: &Battle, side: Side, own: &[Ship], revealed: &[Ship]) -> Self {
        let next = battle.next_to_fire();
        let latest = |by: Side| {
            let shots = &battle.chart(by).shots;
            Some(News { by, text: wording::shot(*shots.last()?, shots.len(), by, side) })
        };
        Self {
            rules: battle.rules().clone(),
            side,
            phase: battle.phase(side),
            message: wording::standing(battle, side),
            news: [next, next.other()].into_iter().filter_map(latest).collect(),
            yours: Waters::new(side, own, battle.chart(side.other())),
            theirs: Waters::new(side.other(), revealed, battle.chart(side)),
        }
    }
}

impl Waters {
    fn new(owner: Side, known: &[Ship], chart: &Chart) -> Self {
        let places =
            if known.is_empty() { chart.wrecks() } else { known.iter().copied().map(Some).collect() };
        let ships = places.into_iter().enumerate().map(|(ship, place)| Vessel {
            name: owner.ship_names()[ship].into(),
            sunk: chart.sinking(ship).is_some(),
            place,
        });
        Self { ships: ships.collect(), shots: chart.shots.clone() }
    }
}
