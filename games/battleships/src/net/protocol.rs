//! The messages, each one JSON object in one text frame.

use super::Token;
use crate::{Cell, Refusal, Rules, Ship, Side, View};
use serde::{Deserialize, Serialize};
use std::{fmt, time::Duration};

pub const PROTOCOL: u64 = 1;
/// How often a quiet server shows that it is still there. Proxies often hang up after a minute of silence.
pub const TICK: Duration = Duration::from_secs(15);

/// From a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Order {
    Create {
        protocol: u64,
        token: Token,
        #[serde(default)]
        rules: Rules,
    },
    Join {
        protocol: u64,
        token: Token,
    },
    Place {
        ships: Vec<Ship>,
    },
    Fire {
        at: Cell,
    },
    Resign,
    Rematch,
    Leave,
}

impl Order {
    pub fn read(text: &str) -> Result<Self, Fault> {
        let malformed = |cause| Fault::new("malformed", format!("The message can't be read: {cause}"));
        let fields: serde_json::Map<_, _> = serde_json::from_str(text).map_err(malformed)?;
        // First, because another version's messages may have other fields.
        if fields.get("protocol").is_some_and(|version| version != PROTOCOL) {
            return Err(Fault::new("version", format!("This server speaks only protocol {PROTOCOL}.")));
        }
        serde_json::from_value(fields.into()).map_err(malformed)
    }
}

/// From the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Notice {
    Update(Box<Update>),
    Error(Fault),
    /// Also any type that a later server adds.
    #[serde(other)]
    Tick,
}

/// Holds everything, so a player who missed some updates has lost nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update {
    pub view: View,
    pub opponent: Presence,
    /// Who has asked for one.
    pub rematch: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    /// Has not joined yet.
    Awaited,
    Here,
    /// Has dropped, and may come back.
    Away,
    Left,
}

impl Presence {
    pub fn describe(self, side: Side) -> String {
        match self {
            Self::Awaited => "Waiting for your friend to join.".into(),
            Self::Here => format!("{} is here.", side.name()),
            Self::Away => format!("{} has lost the connection, and may come back.", side.name()),
            Self::Left => format!("{} has left.", side.name()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    pub code: String,
    pub message: String,
}

impl Fault {
    pub(crate) fn new(code: &str, message: impl Into<String>) -> Self {
        Self { code: code.into(), message: message.into() }
    }

    /// Whether trying again later is useless.
    pub fn ends_the_seat(&self) -> bool {
        ["version", "no-match", "taken", "full", "busy", "replaced", "expired"].contains(&self.code.as_str())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::new("refused", refusal.to_string())
    }
}
