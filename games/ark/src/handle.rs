//! The `Ark` class that JavaScript sees.

use crate::{Action, Kind};
use common::value::{self, Answer, Fields, plain};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const SPECIES: &str =
    r#"export type Species = "tiger" | "wolf" | "bear" | "bird" | "cat" | "dog" | "horse";"#;

#[derive(Serialize, Tsify)]
struct Animal<'a> {
    #[tsify(type = "Species")]
    species: &'a str,
    #[tsify(type = r#""wild" | "tame""#)]
    kind: &'a str,
    name: Option<&'a str>,
    weight: u32,
    actions: &'a [Action],
    greeting: String,
}

/// A method that throws leaves the ark as it was.
#[wasm_bindgen]
pub struct Ark(crate::Ark);

#[wasm_bindgen]
impl Ark {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "{ seed?: string | number }")] options: JsValue,
    ) -> Result<Ark, JsError> {
        Ok(Self(crate::Ark::new(value::seed(&Fields::of(&options, &["seed"])?)?)))
    }

    pub fn load(#[wasm_bindgen(unchecked_param_type = "string")] code: JsValue) -> Result<Ark, JsError> {
        Ok(Self(crate::Ark::load(&value::text(&code)?)?))
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    #[wasm_bindgen(unchecked_return_type = "Animal[]")]
    pub fn animals(&self) -> Answer {
        let animals = self.0.passengers().iter().map(|passenger| Animal {
            species: passenger.species(),
            kind: if matches!(passenger.kind, Kind::Wild(_)) { "wild" } else { "tame" },
            name: passenger.name.as_deref(),
            weight: passenger.weight,
            actions: passenger.actions(),
            greeting: passenger.greeting(),
        });
        plain(&animals.collect::<Vec<_>>())
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn name(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Species")] species: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    ) -> Answer {
        let place = self.0.find(&value::text(&species)?)?;
        plain(&self.0.name(place, &value::text(&name)?)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn act(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Species")] species: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue,
    ) -> Answer {
        let place = self.0.find(&value::text(&species)?)?;
        plain(&self.0.act(place, value::parse(&action)?)?)
    }
}
