//! The rules of play, and the only code that knows both fleets.

use crate::{Cell, Chart, Fleet, Phase, Rules, Ship, Shot, Side, Size, View};

/// Why an order changed nothing. It costs no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    WrongShips,
    Aground(Ship),
    Overlap(Cell),
    AlreadyPlaced,
    NotBegun,
    NotYourTurn,
    OffBoard(Cell, Size),
    Repeated(Cell),
    Over,
    NotOver,
}

#[derive(Clone, Debug)]
pub struct Battle {
    first: Side,
    fleets: [Option<Fleet>; 2],
    /// The shots that each side has fired.
    charts: [Chart; 2],
    resigned: Option<Side>,
}

impl Battle {
    pub fn new(rules: &Rules, first: Side) -> Self {
        let charts = Side::BOTH.map(|_| Chart::new(rules.clone()));
        Self { first, fleets: [None, None], charts, resigned: None }
    }

    pub fn rules(&self) -> &Rules {
        &self.charts[0].rules
    }

    /// The same rules, with the other side to fire first.
    pub fn rematch(&self) -> Result<Self, Refusal> {
        self.winner().map(|_| Self::new(self.rules(), self.first.other())).ok_or(Refusal::NotOver)
    }

    pub fn place(&mut self, side: Side, ships: &[Ship]) -> Result<(), Refusal> {
        match self.phase(side) {
            Phase::Placing => self.fleets[side as usize] = Some(Fleet::new(ships, self.rules())?),
            Phase::Won | Phase::Lost => return Err(Refusal::Over),
            _ => return Err(Refusal::AlreadyPlaced),
        }
        Ok(())
    }

    /// For a new player on this side, before the first shot. The other fleet stays, unless a surrender has shown it.
    #[cfg(feature = "cli")]
    pub(crate) fn place_afresh(&mut self, side: Side) {
        if self.winner().is_some() {
            *self = Self::new(self.rules(), Side::Captain);
        }
        self.fleets[side as usize] = None;
    }

    pub fn fire(&mut self, side: Side, at: Cell) -> Result<Shot, Refusal> {
        match self.phase(side) {
            Phase::YourTurn => {}
            Phase::TheirTurn => return Err(Refusal::NotYourTurn),
            Phase::Placing | Phase::Waiting => return Err(Refusal::NotBegun),
            Phase::Won | Phase::Lost => return Err(Refusal::Over),
        }
        let shot = self.chart(side).try_on(self.ships(side.other()), at)?;
        self.charts[side as usize].shots.push(shot);
        Ok(shot)
    }

    pub fn resign(&mut self, side: Side) -> Result<(), Refusal> {
        if self.winner().is_some() {
            return Err(Refusal::Over);
        }
        self.resigned = Some(side);
        Ok(())
    }

    pub fn phase(&self, side: Side) -> Phase {
        let placed = |side: Side| self.fleets[side as usize].is_some();
        match self.winner() {
            Some(winner) if winner == side => Phase::Won,
            Some(_) => Phase::Lost,
            None if !placed(side) => Phase::Placing,
            None if !placed(side.other()) => Phase::Waiting,
            None if self.next_to_fire() == side => Phase::YourTurn,
            None => Phase::TheirTurn,
        }
    }

    /// All that a side has learnt of the other's fleet.
    pub fn chart(&self, side: Side) -> &Chart {
        &self.charts[side as usize]
    }

    /// All that a side may know.
    pub fn view(&self, side: Side) -> View {
        let revealed = if self.winner().is_some() { self.ships(side.other()) } else { &[] };
        View::new(self, side, self.ships(side), revealed)
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.fleets.iter().all(Option::is_some)
    }

    pub(crate) fn first(&self) -> Side {
        self.first
    }

    pub(crate) fn next_to_fire(&self) -> Side {
        let fired: usize = self.charts.iter().map(|chart| chart.shots.len()).sum();
        [self.first, self.first.other()][fired % 2]
    }

    pub(crate) fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    fn winner(&self) -> Option<Side> {
        self.resigned
            .map(Side::other)
            .or_else(|| Side::BOTH.into_iter().find(|&side| self.chart(side).is_won()))
    }

    fn ships(&self, side: Side) -> &[Ship] {
        self.fleets[side as usize].as_ref().map_or(&[], Fleet::ships)
    }
}
