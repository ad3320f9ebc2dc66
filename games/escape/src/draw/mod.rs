//! Draws the room with three-d.

mod batch;
mod lighting;
mod material;
mod mesh;

use crate::room::{Angles, Eye, Piece};
use crate::{Game, Thing};
use batch::Batches;
use lighting::Lighting;
use material::Paint;
use std::{collections::HashMap, sync::Arc};
use three_d::*;

const ZOOM_SECONDS: f32 = 0.45;
/// In degrees a second.
const FAN_SPEED: f32 = 150.0;

pub struct Frame {
    pub viewport: Viewport,
    /// Since the last. Nothing means that all should come to rest at once.
    pub seconds: Option<f32>,
    /// Pieces beyond this many metres lose their detail.
    pub near: f32,
    pub target: Option<Thing>,
}

pub struct Scene {
    context: Context,
    pictures: HashMap<String, Texture2D>,
    batches: Batches,
    lighting: Lighting,
    angles: Option<Angles>,
    /// The thing last inspected, and how far the eye has gone towards it, from 0 to 1.
    zoom: (Option<Thing>, f32),
}

impl Scene {
    #[expect(clippy::arc_with_non_send_sync, reason = "three-d asks for an Arc")]
    pub fn new(gl: web_sys::WebGl2RenderingContext) -> Result<Self, CoreError> {
        let context = Context::from_gl_context(Arc::new(context::Context::from_webgl2_context(gl)))?;
        let batches = Batches::default();
        let lighting = Lighting::new(&context);
        Ok(Self { context, pictures: HashMap::new(), batches, lighting, angles: None, zoom: (None, 0.0) })
    }

    /// `sharpness` is the most anisotropic filtering to use.
    pub fn paint(&mut self, name: String, width: u32, rgba: &[u8], sharpness: u32) {
        let pixels: Vec<[u8; 4]> =
            rgba.chunks_exact(4).map(|pixel| [pixel[0], pixel[1], pixel[2], 255]).collect();
        let picture = self.pictures.entry(name).or_insert_with(|| {
            let smooth = Interpolation::Linear;
            let repeat = Wrapping::Repeat;
            let height = pixels.len() as u32 / width;
            let filter = if sharpness > 1 { smooth } else { Interpolation::Nearest };
            let mipmap = Some(Mipmap { filter, max_levels: 7, max_ratio: sharpness });
            Texture2D::new_empty::<[u8; 4]>(
                &self.context,
                width,
                height,
                smooth,
                smooth,
                mipmap,
                repeat,
                repeat,
            )
        });
        picture.fill(&pixels);
    }

    /// Returns whether anything but the fan is still on its way.
    pub fn draw(&mut self, game: &Game, frame: &Frame) -> Result<bool, RendererError> {
        let rest = game.angles();
        let angles = self.angles.get_or_insert(rest);
        match frame.seconds {
            Some(seconds) => angles.approach(&rest, seconds),
            None => *angles = rest,
        }
        angles.fan = (angles.fan + FAN_SPEED * frame.seconds.unwrap_or(0.0)) % 360.0;
        let pieces = game.pieces(angles);
        let is_turning = Angles { fan: 0.0, ..*angles } != rest;

        let eye = self.eye(game, &pieces, frame);
        let lens = radians(2.0 * Eye::lens(frame.viewport.aspect()).atan());
        let camera = Camera::new_perspective(
            frame.viewport,
            eye.at,
            eye.at + eye.forward,
            Vec3::unit_y(),
            lens,
            0.06,
            30.0,
        );
        if self.batches.arrange(&self.context, &pieces, eye.at, frame) {
            self.lighting.outdate();
        }
        self.lighting.lamps = game.progress.lamps;
        let is_shading = self.lighting.refresh(&self.batches)?;

        let frustum = camera.frustum();
        let screen = RenderTarget::screen(&self.context, frame.viewport.width, frame.viewport.height);
        screen.clear(ClearState::color_and_depth(0.72, 0.87, 0.9, 1.0, 1.0)).write::<RendererError>(
            || {
                for (mesh, surface) in
                    self.batches.visible().filter(|(mesh, _)| frustum.contains(mesh.aabb()))
                {
                    let Some(paint) = Paint::new(surface, &self.pictures, &self.lighting) else { continue };
                    render_with_material(&self.context, &camera, mesh, &paint, &[])?;
                }
                Ok(())
            },
        )?;
        Ok(is_turning || is_shading || self.zoom.1.fract() != 0.0)
    }

    fn eye(&mut self, game: &Game, pieces: &[Piece], frame: &Frame) -> Eye {
        let (thing, share) = &mut self.zoom;
        let step = frame.seconds.map_or(1.0, |seconds| seconds.max(0.001) / ZOOM_SECONDS);
        *share = (*share + if game.close_up.is_some() { step } else { -step }).clamp(0.0, 1.0);
        *thing = game.close_up.or(*thing);
        let own = game.walker.eye();
        let Some(piece) = pieces.iter().find(|piece| thing.is_some() && piece.thing == *thing) else {
            return own;
        };
        let close = Eye::before(piece, frame.viewport.aspect());
        let eased = *share * *share * (3.0 - 2.0 * *share);
        Eye { at: own.at.lerp(close.at, eased), forward: own.forward.lerp(close.forward, eased) }
    }
}
