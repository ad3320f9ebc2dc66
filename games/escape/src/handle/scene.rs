//! The 3D view, as the page sees it.

use super::{Game, finite};
use crate::draw::{self, Frame};
use common::value;
use three_d::Viewport;
use wasm_bindgen::prelude::*;
use web_sys::{ImageData, WebGl2RenderingContext};

/// It lasts as long as its WebGL context.
#[wasm_bindgen]
pub struct Scene(draw::Scene);

/// A copy of a game to draw. three-d panics if its context is lost mid-frame, which would leave a borrowed game locked.
#[wasm_bindgen]
pub struct Moment(crate::Game, Option<crate::Thing>);

#[wasm_bindgen]
impl Game {
    pub fn moment(&self) -> Moment {
        Moment(self.game.clone(), self.target)
    }
}

#[wasm_bindgen]
impl Scene {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "WebGL2RenderingContext")] gl: JsValue,
    ) -> Result<Scene, JsError> {
        let gl = gl
            .dyn_into::<WebGl2RenderingContext>()
            .map_err(|_| JsError::new("Expected a WebGL 2 context."))?;
        Ok(Self(draw::Scene::new(gl)?))
    }

    /// A picture keeps the size that it is first given.
    pub fn paint(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
        #[wasm_bindgen(unchecked_param_type = "ImageData")] image: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] sharpness: JsValue,
    ) -> Result<(), JsError> {
        let image = image.dyn_into::<ImageData>().map_err(|_| JsError::new("Expected image data."))?;
        self.0.paint(value::text(&name)?, image.width(), &image.data(), value::small(&sharpness)?);
        Ok(())
    }

    /// Takes the width and height in pixels, the distance at which detail drops, and the seconds since the last frame,
    /// which are negative for no motion. Returns whether more than the fan is still moving.
    pub fn draw(
        &mut self,
        Moment(game, target): Moment,
        #[wasm_bindgen(unchecked_param_type = "number[]")] numbers: JsValue,
    ) -> Result<bool, JsError> {
        let [width, height, near, seconds] = finite(&numbers)?;
        let viewport = Viewport::new_at_origo(width.max(1.0) as u32, height.max(1.0) as u32);
        let frame = Frame { viewport, seconds: (seconds >= 0.0).then_some(seconds), near, target };
        Ok(self.0.draw(&game, &frame)?)
    }
}
