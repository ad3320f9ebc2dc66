//! The workshop's wasm, which runs in a worker beside the bot.
#![no_main]

use common::value::{Answer, plain};
use find_your_dogs::Game;
use find_your_dogs::bots::{Cause, Dialogue, Limit, MOST_MEGABYTES, Marking, time_for_run};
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

    #[wasm_bindgen(js_name = mostMegabytes)]
    pub fn most_megabytes() -> u32 {
        MOST_MEGABYTES as u32
    }

    /// All the input that is waiting, or nothing at its end.
    pub fn read(&mut self) -> Option<String> {
        self.0.read()
    }

    #[wasm_bindgen(getter, js_name = canRead)]
    pub fn can_read(&self) -> bool {
        self.0.can_read()
    }

    #[wasm_bindgen(js_name = tookLine)]
    pub fn took_line(&mut self) {
        self.0.took_line();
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

    #[wasm_bindgen(js_name = ranTooLong)]
    pub fn ran_too_long(&mut self) {
        self.0.end(&Cause::OverLimit(Limit::Time(time_for_run(self.0.marking.games))));
    }

    /// In milliseconds, for all the hunts.
    #[wasm_bindgen(getter, js_name = timeForRun)]
    pub fn time_for_run(&self) -> u32 {
        time_for_run(self.0.marking.games).as_millis() as u32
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

    /// Of the turn that the bot is looking at.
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
