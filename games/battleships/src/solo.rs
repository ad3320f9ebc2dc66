//! A series of battles against the computer, who plays Jarnaby and answers at once.

use crate::Side::{Captain, Jarnaby};
use crate::{Battle, Cell, Fleet, Heat, Level, Phase, Refusal, Rules, Ship, View};
use common::{Dice, Seed};

pub struct Solo {
    pub(crate) seed: Seed,
    pub(crate) level: Level,
    pub(crate) battle: Battle,
}

impl Solo {
    /// The player fires first in the odd battles of a series.
    pub fn new(rules: Rules, level: Level, seed: Seed) -> Self {
        let mut battle = Battle::new(&rules, [Jarnaby, Captain][seed.round() as usize % 2]);
        let fleet = Fleet::random(&rules, &mut Dice::new(&seed));
        battle.place(Jarnaby, fleet.ships()).expect("a random fleet is legal");
        Self { seed, level, battle }
    }

    pub fn place(&mut self, ships: &[Ship]) -> Result<(), Refusal> {
        self.battle.place(Captain, ships)?;
        self.answer()
    }

    pub fn fire(&mut self, at: Cell) -> Result<(), Refusal> {
        self.battle.fire(Captain, at)?;
        self.answer()
    }

    pub fn resign(&mut self) -> Result<(), Refusal> {
        self.battle.resign(Captain)
    }

    pub fn rematch(&mut self) -> Result<(), Refusal> {
        *self = Self::new(self.battle.rematch()?.rules().clone(), self.level, self.seed.next());
        Ok(())
    }

    pub fn view(&self) -> View {
        self.battle.view(Captain)
    }

    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// Where the computer thinks that the player's ships are. Only the top level thinks.
    pub fn heat(&self) -> Option<Heat> {
        (self.level == Level::Hard).then(|| Heat::of(self.battle.chart(Jarnaby)))
    }

    fn answer(&mut self) -> Result<(), Refusal> {
        if self.battle.phase(Jarnaby) == Phase::YourTurn {
            let chart = self.battle.chart(Jarnaby);
            // Dice of its own for each shot, so that a loaded game goes on as it would have.
            let mut dice = Dice::for_purpose(&self.seed, &format!("shot {}", chart.shots.len()));
            let at = self.level.aim(chart, &mut dice).expect("a fleet that is afloat has an untried square");
            self.battle.fire(Jarnaby, at)?;
        }
        Ok(())
    }
}
