//! One match: two seats and their battle. It knows nothing of sockets.

use super::{Fault, Order, Presence, Token, Update};
use crate::{Battle, Rules, Side};
use std::time::Instant;

pub(crate) struct Table {
    battle: Battle,
    seats: [Option<Seat>; 2],
    rematch: Option<Side>,
    /// Whether any has been fired in this battle.
    has_shots: bool,
    pub opened: Instant,
    pub is_closed: bool,
}

struct Seat {
    token: Token,
    presence: Presence,
    visits: u64,
}

/// One connection's claim to a seat. The next to come with the same token takes over.
#[derive(Clone, Copy)]
pub(crate) struct Ticket {
    side: Side,
    visit: u64,
}

impl Table {
    pub fn new(rules: &Rules) -> Self {
        Self {
            battle: Battle::new(rules, Side::Captain),
            seats: [None, None],
            rematch: None,
            has_shots: false,
            opened: Instant::now(),
            is_closed: false,
        }
    }

    pub fn side_of(&self, token: &Token) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seat(side).is_some_and(|seat| seat.token == *token))
    }

    pub fn sit(&mut self, token: Token) -> Result<Ticket, Fault> {
        let side = self.side_of(&token).or_else(|| self.free_side());
        let why = if Side::BOTH.into_iter().any(|side| self.presence(side) == Presence::Left) {
            "This match is over, because a player has left it."
        } else {
            "This match already has two players."
        };
        let side = side.ok_or_else(|| Fault::new("full", why))?;
        if !self.has_shots && (self.presence(side) == Presence::Left || self.side_of(&token).is_none()) {
            self.battle.place_afresh(side);
            self.rematch = None;
        }
        let visit = self.seat(side).map_or(0, |seat| seat.visits + 1);
        self.seats[side as usize] = Some(Seat { token, presence: Presence::Here, visits: visit });
        Ok(Ticket { side, visit })
    }

    /// Until the first shot, that is any seat whose player is not connected. One who may only have dropped gives way
    /// last, and the host last of all.
    fn free_side(&self) -> Option<Side> {
        let side_that_is = |presence| {
            [Side::Jarnaby, Side::Captain].into_iter().find(|&side| self.presence(side) == presence)
        };
        let awaited = Side::BOTH.into_iter().find(|&side| self.presence(side) == Presence::Awaited);
        awaited.or(side_that_is(Presence::Left)).or(side_that_is(Presence::Away)).filter(|_| !self.has_shots)
    }

    pub fn is_abandoned(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.presence(side) != Presence::Here)
    }

    pub fn drop_out(&mut self, ticket: Ticket) {
        if self.check(ticket).is_ok() && self.presence(ticket.side) == Presence::Here {
            self.set_presence(ticket.side, Presence::Away);
        }
    }

    pub fn obey(&mut self, ticket: Ticket, order: &Order) -> Result<(), Fault> {
        let side = self.check(ticket)?;
        match order {
            Order::Create { .. } | Order::Join { .. } => {
                return Err(Fault::new("refused", "You have a seat."));
            }
            Order::Place { ships } => self.battle.place(side, ships)?,
            Order::Fire { at } => {
                self.battle.fire(side, *at)?;
                self.has_shots = true;
            }
            Order::Resign => self.battle.resign(side)?,
            Order::Rematch => {
                let next = self.battle.rematch()?;
                if self.rematch.replace(side) == Some(side.other()) {
                    self.battle = next;
                    self.rematch = None;
                    self.has_shots = false;
                }
            }
            Order::Leave => {
                // Refused when the battle is already over, which is as good.
                _ = self.battle.resign(side);
                self.rematch = None;
                self.set_presence(side, Presence::Left);
                self.is_closed = matches!(self.presence(side.other()), Presence::Awaited | Presence::Left);
            }
        }
        Ok(())
    }

    pub fn update(&self, ticket: Ticket) -> Result<Update, Fault> {
        let side = self.check(ticket)?;
        Ok(Update {
            view: self.battle.view(side),
            opponent: self.presence(side.other()),
            rematch: self.rematch,
        })
    }

    fn check(&self, Ticket { side, visit }: Ticket) -> Result<Side, Fault> {
        if self.is_closed {
            Err(Fault::new("expired", "The server has closed this match, because nobody moved for too long."))
        } else if self.seat(side).is_some_and(|seat| seat.visits != visit) {
            Err(Fault::new("replaced", "You have joined this match from somewhere else."))
        } else {
            Ok(side)
        }
    }

    fn seat(&self, side: Side) -> Option<&Seat> {
        self.seats[side as usize].as_ref()
    }

    fn presence(&self, side: Side) -> Presence {
        self.seat(side).map_or(Presence::Awaited, |seat| seat.presence)
    }

    fn set_presence(&mut self, side: Side, presence: Presence) {
        self.seats[side as usize].iter_mut().for_each(|seat| seat.presence = presence);
    }
}
