//! What the page calls. It is the page's own, and no public interface.

mod scene;

use crate::room::{Eye, Sight, Stance};
use crate::{Act, Place, Thing};
use common::text::{ParseError, one_of};
use common::value::{self, Answer, Fields, plain, small};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const ACTS: &str =
    r#"export type Act = "use" | "back" | "type" | "clear" | "erase" | "dial" | "set" | "hint" | "remind";"#;

#[derive(Serialize, Tsify)]
struct Offer {
    thing: Option<usize>,
    label: String,
}

#[wasm_bindgen]
pub struct Game {
    game: crate::Game,
    /// Worked out when it is first needed after each act.
    sight: Option<Sight>,
    target: Option<Thing>,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "{ seed?: string }")] options: JsValue,
    ) -> Result<Game, JsError> {
        Ok(crate::Game::new(value::seed(&Fields::of(&options, &["seed"])?)?).into())
    }

    pub fn load(#[wasm_bindgen(unchecked_param_type = "string")] code: JsValue) -> Result<Game, JsError> {
        Ok(crate::Game::load(&value::text(&code)?)?.into())
    }

    pub fn save(&self) -> String {
        self.game.save()
    }

    pub fn seed(&self) -> String {
        self.game.seed.to_string()
    }

    pub fn again(&self) -> Game {
        self.game.again().into()
    }

    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> Answer {
        plain(&self.game.view())
    }

    /// `number` is the thing to use, the digit to type or the steps to dial.
    #[wasm_bindgen(unchecked_return_type = "Told")]
    pub fn act(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Act")] act: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] number: JsValue,
    ) -> Answer {
        let act = match value::text(&act)?.as_str() {
            "use" => Act::Use(numbered(Thing::all(), &number)?),
            "type" => Act::Type(small(&number)?),
            "dial" => Act::Dial(small(&number)?),
            other => one_of(
                &[
                    ("back", Act::StepBack),
                    ("clear", Act::Clear),
                    ("erase", Act::Erase),
                    ("set", Act::Set),
                    ("hint", Act::Hint),
                    ("remind", Act::Remind),
                ],
                other,
            )?,
        };
        self.sight = None;
        self.target = None;
        plain(&self.game.act(act))
    }

    #[wasm_bindgen(js_name = passTime)]
    pub fn pass_time(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
    ) -> Result<(), JsError> {
        self.game.pass_time(value::amount(&ms)? as u32);
        Ok(())
    }

    #[wasm_bindgen(js_name = hasFurtherCubeHint)]
    pub fn has_further_cube_hint(&self) -> bool {
        self.game.has_further_cube_hint()
    }

    pub fn notes(&self) -> Vec<String> {
        self.game.notes()
    }

    pub fn places(&self) -> Vec<String> {
        Place::ALL.map(|place| place.words().0.into()).into()
    }

    /// What is at a place, from the player's stance.
    #[wasm_bindgen(unchecked_return_type = "[string, Offer[]]")]
    pub fn survey(&self, #[wasm_bindgen(unchecked_param_type = "number")] place: JsValue) -> Answer {
        let place = numbered(Place::ALL.into_iter(), &place)?;
        let stance = self.game.walker.stance;
        let offers: Vec<Offer> =
            self.game.things_at(place, stance).into_iter().map(|thing| self.offer(thing)).collect();
        plain(&(self.game.survey(place, stance), offers))
    }

    #[wasm_bindgen(unchecked_return_type = "Pose")]
    pub fn pose(&self) -> Answer {
        plain(&self.game.walker)
    }

    /// Takes a stance, or stands up from it.
    pub fn toggle(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Stance")] stance: JsValue,
    ) -> Result<(), JsError> {
        let stances = [
            ("standing", Stance::Standing),
            ("crouching", Stance::Crouching),
            ("hovering", Stance::Hovering),
        ];
        self.game.walker.toggle(one_of(&stances, &value::text(&stance)?)?);
        Ok(())
    }

    /// Takes forwards and to the right, each from -1 to 1, and the seconds.
    pub fn walk(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number[]")] numbers: JsValue,
    ) -> Result<(), JsError> {
        let [forward, right, seconds] = finite(&numbers)?;
        self.game.walker.walk(forward, right, seconds);
        Ok(())
    }

    /// Takes degrees to the right and upwards.
    pub fn look(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number[]")] numbers: JsValue,
    ) -> Result<(), JsError> {
        let [right, up] = finite(&numbers)?;
        self.game.walker.look(right, up);
        Ok(())
    }

    /// Highlights what is at a point of the view. Takes right and up, each from -1 to 1, and the view's aspect ratio.
    #[wasm_bindgen(unchecked_return_type = "Offer | null")]
    pub fn aim(&mut self, #[wasm_bindgen(unchecked_param_type = "number[]")] numbers: JsValue) -> Answer {
        let [right, up, aspect] = finite(&numbers)?;
        let game = &self.game;
        let eye = game.walker.eye().glance(right * aspect * Eye::lens(aspect), up * Eye::lens(aspect));
        let sight = self.sight.get_or_insert_with(|| Sight::of(&game.pieces(&game.angles())));
        self.target = sight.target(eye).filter(|_| game.close_up.is_none());
        let too_far = sight.ahead(eye).map(|_| Offer { thing: None, label: "Too far: walk closer".into() });
        plain(&self.target.map(|thing| self.offer(thing)).or(too_far))
    }
}

impl Game {
    fn offer(&self, thing: Thing) -> Offer {
        Offer { thing: Some(thing.number()), label: self.game.label(thing) }
    }
}

impl From<crate::Game> for Game {
    fn from(game: crate::Game) -> Self {
        Self { game, sight: None, target: None }
    }
}

fn numbered<T>(mut items: impl Iterator<Item = T>, number: &JsValue) -> Result<T, ParseError> {
    items.nth(small(number)?).ok_or_else(|| ParseError::new("Nothing in the room has that number."))
}

fn finite<const N: usize>(list: &JsValue) -> Result<[f32; N], ParseError> {
    let numbers =
        value::list(list)?.into_iter().filter_map(|item| item.as_f64().filter(|number| number.abs() < 1e6));
    let numbers: Vec<f32> = numbers.map(|number| number as f32).collect();
    numbers.try_into().map_err(|_| ParseError::new(format!("Expected a list of {N} numbers.")))
}
