//! The matches that a server holds, by code.

use super::table::{Table, Ticket};
use super::{Fault, Limits, Order};
use crate::Code;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::{sync::watch, time::timeout};

/// Both the lock on a match and the signal that it has changed. It queues nothing, so a slow reader costs no memory.
pub(crate) type SharedTable = watch::Sender<Table>;

pub(crate) struct Lobby {
    pub limits: Limits,
    tables: Mutex<HashMap<Code, SharedTable>>,
}

impl Lobby {
    pub fn new(limits: Limits) -> Arc<Self> {
        Arc::new(Self { limits, tables: Mutex::default() })
    }

    /// Answers a connection's first message.
    pub fn admit(self: &Arc<Self>, code: &Code, greeting: Order) -> Result<(SharedTable, Ticket), Fault> {
        let mut tables = self.tables();
        let found = tables.get(code).filter(|table| !table.borrow().is_closed).cloned();
        let (table, token) = match (greeting, found) {
            (Order::Join { token, .. }, Some(table)) => (table, token),
            (Order::Join { .. }, None) => {
                let message =
                    format!("There is no match {code} here. The code is wrong, or the match has gone.");
                return Err(Fault::new("no-match", message));
            }
            (Order::Create { token, .. }, Some(table)) if table.borrow().side_of(&token).is_some() => {
                (table, token)
            }
            (Order::Create { .. }, Some(_)) => return Err(Fault::new("taken", "That code is in use.")),
            (Order::Create { token, rules, .. }, None) => {
                if tables.len() >= self.limits.matches {
                    make_room(&mut tables)?;
                }
                let table = SharedTable::new(Table::new(&rules));
                tables.insert(code.clone(), table.clone());
                tokio::spawn(self.clone().clear_away(code.clone(), table.clone()));
                (table, token)
            }
            _ => return Err(Fault::new("malformed", "The first message must be create or join.")),
        };
        change(&table, |table| table.sit(token)).map(|ticket| (table, ticket))
    }

    /// Forgets a match once it is idle, or everybody has left.
    async fn clear_away(self: Arc<Self>, code: Code, table: SharedTable) {
        let mut changes = table.subscribe();
        while !changes.borrow_and_update().is_closed {
            if timeout(self.limits.idle, changes.changed()).await.is_err() {
                table.send_modify(|table| table.is_closed = true);
            }
        }
        // The code may have been used again in the meantime.
        let mut tables = self.tables();
        if tables.get(&code).is_some_and(|held| held.same_channel(&table)) {
            tables.remove(&code);
        }
    }

    fn tables(&self) -> MutexGuard<'_, HashMap<Code, SharedTable>> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Closes the oldest match that has nobody connected.
fn make_room(tables: &mut HashMap<Code, SharedTable>) -> Result<(), Fault> {
    let abandoned = tables.iter().filter(|(_, table)| table.borrow().is_abandoned());
    let oldest = abandoned.min_by_key(|(_, table)| table.borrow().opened).map(|(code, _)| code.clone());
    let table = oldest.and_then(|code| tables.remove(&code));
    let table =
        table.ok_or(Fault::new("busy", "The server holds as many matches as it may. Try again later."))?;
    table.send_modify(|table| table.is_closed = true);
    Ok(())
}

/// Tells the players only of an attempt that succeeds.
pub(crate) fn change<T>(
    table: &SharedTable,
    attempt: impl FnOnce(&mut Table) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let mut outcome = None;
    table.send_if_modified(|table| outcome.insert(attempt(table)).is_ok());
    outcome.expect("the attempt was made")
}
