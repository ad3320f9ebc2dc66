//! The workshop's wasm, which runs in a worker beside the bot.
#![no_main]

use common::value::{Answer, plain};
use find_your_dogs::Game;
use find_your_dogs::bots::{Cause, Dialogue, Marking};
use std::time::Duration;
use wasm_bindgen::prelude::*;

/// As in the terminal.
const TIME_TO_ANSWER: Duration = Duration::from_secs(5);

#[wasm_bindgen]
pub struct Referee(Dialogue);

#[wasm_bindgen]
impl Referee {
    /// For so many hunts, from the deal of the one in the code.
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str, games: u32) -> Result<Referee, JsError> {
        Ok(Self(Dialogue::new(Marking::new(Game::load(code)?.settings(), games))))
    }

    /// The bot's next line of input, or nothing at its end.
    pub fn read(&mut self) -> Option<String> {
        self.0.read()
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    pub fn exited(&mut self, status: String) {
        self.0.end(&Cause::Exited(Some(status)));
    }

    #[wasm_bindgen(js_name = timedOut)]
    pub fn timed_out(&mut self) {
        self.0.end(&Cause::Hung(self.0.marking.time_allowed(TIME_TO_ANSWER)));
    }

    /// In milliseconds, for the answer that is due.
    #[wasm_bindgen(getter, js_name = timeAllowed)]
    pub fn time_allowed(&self) -> u32 {
        self.0.marking.time_allowed(TIME_TO_ANSWER).as_millis() as u32
    }

    #[wasm_bindgen(getter, js_name = hasFailed)]
    pub fn has_failed(&self) -> bool {
        self.0.has_failed()
    }

    /// Of the turn that the bot read last.
    #[wasm_bindgen(getter)]
    pub fn hunt(&self) -> u32 {
        self.0.place.0
    }

    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> u16 {
        self.0.place.1
    }

    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self) -> Answer {
        plain(&self.0.report())
    }

    #[wasm_bindgen(unchecked_return_type = "Goal[]")]
    pub fn goals(&self) -> Answer {
        plain(&self.0.report().goals())
    }
}
