//! What the page calls. It is the page's own, and no public interface.

mod read;

use crate::{Cell, Code, Level, Rules, Solo};
use common::Seed;
use common::value::{self, Answer, plain, small};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = "export interface Options { seed?: string; level?: string; size?: number | string; ships?: number[] | string }";

/// Battles against the computer. A method that throws leaves the game as it was.
#[wasm_bindgen]
pub struct Game(Solo);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
    ) -> Result<Game, JsError> {
        let (rules, level, seed) = read::options(&options)?;
        Ok(Self(Solo::new(rules, level, seed)))
    }

    pub fn load(#[wasm_bindgen(unchecked_param_type = "string")] code: JsValue) -> Result<Game, JsError> {
        Ok(Self(Solo::load(&value::text(&code)?)?))
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> Answer {
        plain(&self.0.view())
    }

    #[wasm_bindgen(unchecked_return_type = "Settings")]
    pub fn settings(&self) -> Answer {
        #[derive(Serialize, Tsify)]
        struct Settings<'a> {
            #[tsify(type = "string")]
            seed: &'a Seed,
            level: Level,
            rules: &'a Rules,
        }
        plain(&Settings { seed: &self.0.seed, level: self.0.level, rules: self.0.battle.rules() })
    }

    pub fn place(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Ship[]")] ships: JsValue,
    ) -> Result<(), JsError> {
        Ok(self.0.place(&read::ships(&ships)?)?)
    }

    pub fn fire(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] at: JsValue,
    ) -> Result<(), JsError> {
        Ok(self.0.fire(Cell::read(&value::text(&at)?, self.0.battle.rules().size)?)?)
    }

    pub fn resign(&mut self) -> Result<(), JsError> {
        Ok(self.0.resign()?)
    }

    pub fn rematch(&mut self) -> Result<(), JsError> {
        Ok(self.0.rematch()?)
    }

    /// The computer's chance of a hit on each square, row by row. Only the top level has one.
    pub fn heat(&self) -> Option<Vec<f64>> {
        let heat = self.0.heat()?;
        Some(self.0.battle.rules().size.cells().iter().map(|cell| heat.at(cell)).collect())
    }
}

/// A fleet that is being arranged.
#[wasm_bindgen]
pub struct Dock(crate::Dock);

#[wasm_bindgen]
impl Dock {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
    ) -> Result<Dock, JsError> {
        let (rules, _, seed) = read::options(&options)?;
        Ok(Self(crate::Dock::new(&rules, &seed)))
    }

    #[wasm_bindgen(unchecked_return_type = "Ship[]")]
    pub fn ships(&self) -> Answer {
        plain(&self.0.ships())
    }

    /// The squares that hold more than one ship.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn overlaps(&self) -> Answer {
        plain(&self.0.overlaps().iter().collect::<Vec<_>>())
    }

    pub fn arrange(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Ship[]")] ships: JsValue,
    ) -> Result<(), JsError> {
        Ok(self.0.arrange(read::ships(&ships)?)?)
    }

    pub fn shuffle(&mut self) {
        self.0.shuffle();
    }

    pub fn nudge(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ship: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] down: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] across: JsValue,
    ) -> Result<(), JsError> {
        self.0.nudge(small(&ship)?, small(&down)?, small(&across)?);
        Ok(())
    }

    pub fn turn(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ship: JsValue,
    ) -> Result<(), JsError> {
        self.0.turn(small(&ship)?);
        Ok(())
    }
}

/// A typed match code in its usual form.
#[wasm_bindgen(js_name = readCode)]
pub fn read_code(#[wasm_bindgen(unchecked_param_type = "string")] text: JsValue) -> Result<String, JsError> {
    Ok(value::parse::<Code>(&text)?.to_string())
}

#[wasm_bindgen(js_name = newCode)]
pub fn new_code() -> Result<String, JsError> {
    Ok(Code::random().ok_or_else(|| JsError::new("There are no random numbers here."))?.to_string())
}
