//! What the terminal needs of the other side, be it the computer or a friend.

use crate::question::Leaving;
use anyhow::Result;
use battleships::{Cell, Ship, Solo, View};
use common::console::{Meanwhile, say};

pub enum Deed {
    Place(Vec<Ship>),
    Fire(Cell),
    Resign,
}

pub trait Opponent {
    fn view(&self) -> View;
    /// Returns why, if the deed is refused.
    fn act(&mut self, deed: Deed) -> Result<Option<String>>;
    /// Until the other side has moved.
    fn wait(&mut self) -> Result<()>;
    /// For a moment, while the player is being asked something.
    fn listen(&mut self) -> Result<Meanwhile> {
        Ok(Meanwhile::Nothing)
    }
    /// Whether another battle has begun.
    fn rematch(&mut self) -> Result<bool>;
    fn leave(&mut self, leaving: Leaving) -> Result<()>;
}

impl Opponent for Solo {
    fn view(&self) -> View {
        self.view()
    }

    fn act(&mut self, deed: Deed) -> Result<Option<String>> {
        let outcome = match deed {
            Deed::Place(ships) => self.place(&ships),
            Deed::Fire(at) => self.fire(at),
            Deed::Resign => self.resign(),
        };
        Ok(outcome.err().map(|refusal| refusal.to_string()))
    }

    fn wait(&mut self) -> Result<()> {
        unreachable!("the computer answers at once")
    }

    fn rematch(&mut self) -> Result<bool> {
        Ok(self.rematch().is_ok())
    }

    fn leave(&mut self, _: Leaving) -> Result<()> {
        if !self.view().phase.is_over() {
            say(format!("Resume it with: battleships --save {}", self.save()))?;
        }
        Ok(())
    }
}
