//! The session, for our own pages. The package does not export it.

use crate::game::{Game, trace};
use crate::setup::Setup;
use crate::thinking::{solvers, think_through};
use common::value::{self, Answer, plain};
use find_your_dogs::progress::Day;
use find_your_dogs::session::SessionEvent;
use find_your_dogs::{Rules, State};
use js_sys::Date;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

/// @internal
#[wasm_bindgen]
pub struct Session {
    session: find_your_dogs::session::Session,
    unsolved: Vec<Rules>,
}

#[wasm_bindgen]
impl Session {
    /// Solve it, and then send it `open`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        setup: &Setup,
        #[wasm_bindgen(unchecked_param_type = "HostKind")] host: JsValue,
        #[wasm_bindgen(unchecked_param_type = "StoredLines[]")] stored: JsValue,
    ) -> Result<Session, JsError> {
        let session = find_your_dogs::session::Session::new(
            setup.0.clone(),
            from_value(host)?,
            from_value(stored)?,
            solvers(),
        )?;
        Ok(Self { unsolved: session.rules_to_open(), session })
    }

    /// Throws if the rules refuse the command.
    #[wasm_bindgen(unchecked_return_type = "Reply")]
    pub fn dispatch(&mut self, #[wasm_bindgen(unchecked_param_type = "Command")] command: JsValue) -> Answer {
        let reply = self.session.dispatch(from_value(command)?, today());
        let reply = reply.map_err(|refusal| JsError::new(&refusal.to_string()))?;
        for event in &reply.events {
            if let SessionEvent::Turn(turn) = event {
                trace(self.session.game(), turn);
            }
        }
        self.unsolved.clone_from(&reply.unsolved);
        plain(&reply)
    }

    /// Whether it may show a question or an activity.
    #[wasm_bindgen(getter = hasCourse)]
    pub fn has_course(&self) -> bool {
        self.session.has_course()
    }

    /// Whether `think` has work to do.
    #[wasm_bindgen(getter = hasUnsolved)]
    pub fn has_unsolved(&self) -> bool {
        !self.unsolved.is_empty()
    }

    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn think(&mut self, ms: f64) -> Answer {
        plain(&think_through(&mut self.unsolved, ms))
    }

    /// Returns whether there are more.
    #[wasm_bindgen(js_name = replayAttempts)]
    pub fn replay_attempts(&self, from: usize, count: usize) -> bool {
        self.session.replay_attempts(from..from + count)
    }

    /// A copy of the hunt, or of a question's position.
    pub fn game(&self) -> Game {
        Game { game: self.session.game().clone() }
    }

    #[wasm_bindgen(unchecked_return_type = "Turn")]
    pub fn turn(&self) -> Answer {
        plain(&self.session.turn())
    }

    #[wasm_bindgen(unchecked_return_type = "Turn[]")]
    pub fn log(&self) -> Answer {
        plain(&self.session.log())
    }

    /// The save code of the position on the screen.
    pub fn position(&self) -> String {
        self.session.position().save()
    }
}

/// Checks a host's argument as `Game` would.
///
/// @internal
#[wasm_bindgen(js_name = readState)]
pub fn read_state(state: &JsValue) -> Result<u8, JsError> {
    Ok(value::parse::<State>(state)?.number())
}

/// Checks a host's argument as `Game` would.
///
/// @internal
#[wasm_bindgen(js_name = readCount)]
pub fn read_count(count: &JsValue) -> Result<usize, JsError> {
    Ok(value::amount(count)? as usize)
}

/// A chance as people are shown it, with no decimals or one.
///
/// @internal
#[wasm_bindgen(unchecked_return_type = "Value")]
pub fn percent(chance: f64, decimals: u8) -> Answer {
    plain(&find_your_dogs::coach::percent(chance, decimals))
}

/// The flight school, given the stored lines of the stops that have been passed.
///
/// @internal
#[wasm_bindgen(unchecked_return_type = "School")]
pub fn school(passed: Vec<String>) -> Answer {
    plain(&find_your_dogs::course::School::after(&passed))
}

fn today() -> Day {
    let now = Date::new_0();
    Day::new(now.get_full_year() as u16, now.get_month() as u8 + 1, now.get_date() as u8).unwrap_or_default()
}
