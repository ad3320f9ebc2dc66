//! Two lamps and the sun, each with a shadow map that is redrawn only when something has moved.

use super::batch::Batches;
use super::material::Silhouette;
use crate::room::LAMPS;
use std::cell::Cell;
use three_d::*;

const MAP_SIZE: u32 = 1024;
const SUNWARD: Vec3 = vec3(0.36, 0.56, -0.746);

pub struct Lighting {
    pub lamps: [bool; 2],
    context: Context,
    maps: [(Camera, DepthTexture2D); 3],
    /// How many maps have been drawn in all, and how many must be before all three are up to date.
    drawn: usize,
    due: usize,
    is_filtered: Cell<bool>,
}

impl Lighting {
    pub fn new(context: &Context) -> Self {
        let viewport = Viewport::new_at_origo(MAP_SIZE, MAP_SIZE);
        let up = Vec3::unit_y();
        let [west, east] = LAMPS.map(|at| {
            let at = Vec3::from(at) - up * 0.1;
            Camera::new_perspective(viewport, at, at - up, Vec3::unit_z(), degrees(140.0), 0.4, 4.0)
        });
        // three-d multiplies an orthographic view's height by the distance to its target.
        let sun = Camera::new_orthographic(viewport, SUNWARD * 10.0, Vec3::zero(), up, 1.3, 1.0, 20.0);
        let clamp = Wrapping::ClampToEdge;
        let map = |camera| (camera, DepthTexture2D::new::<f32>(context, MAP_SIZE, MAP_SIZE, clamp, clamp));
        Self {
            lamps: [true; 2],
            context: context.clone(),
            maps: [west, east, sun].map(map),
            drawn: 0,
            due: 0,
            is_filtered: Cell::new(false),
        }
    }

    pub fn outdate(&mut self) {
        self.due = self.drawn + self.maps.len();
    }

    /// Redraws one map, which keeps a frame's work even. Returns whether more are due.
    pub fn refresh(&mut self, batches: &Batches) -> Result<bool, RendererError> {
        if self.drawn < self.due {
            let (camera, map) = &self.maps[self.drawn % self.maps.len()];
            map.as_depth_target().clear(ClearState::depth(1.0)).write(|| {
                batches
                    .casters()
                    .try_for_each(|mesh| render_with_material(&self.context, camera, mesh, &Silhouette, &[]))
            })?;
            self.drawn += 1;
        }
        Ok(self.drawn < self.due)
    }

    pub fn use_uniforms(&self, program: &Program) {
        let lamp =
            |index: usize| self.maps[index].0.position().extend(f32::from(u8::from(self.lamps[index])));
        program.use_uniform_array("lamps", &[lamp(0), lamp(1)]);
        program.use_uniform("sunward", SUNWARD);
        let to_picture = Mat4::from_translation(vec3(0.5, 0.5, 0.5)) * Mat4::from_scale(0.5);
        let views = self.maps.each_ref().map(|(camera, _)| to_picture * camera.projection() * camera.view());
        program.use_uniform_array("shadowViews", &views);
        for (name, (_, map)) in ["westShadow", "eastShadow", "sunShadow"].into_iter().zip(&self.maps) {
            program.use_depth_texture(name, map);
            if !self.is_filtered.get() {
                filter_bound_map(&self.context);
            }
        }
        self.is_filtered.set(true);
    }
}

/// Lets the GPU compare and blend four depths in one look-up, for which three-d has no setting.
fn filter_bound_map(context: &Context) {
    use context::{
        COMPARE_REF_TO_TEXTURE, LINEAR, TEXTURE_2D, TEXTURE_COMPARE_MODE, TEXTURE_MAG_FILTER,
        TEXTURE_MIN_FILTER,
    };
    for (setting, value) in [
        (TEXTURE_COMPARE_MODE, COMPARE_REF_TO_TEXTURE),
        (TEXTURE_MIN_FILTER, LINEAR),
        (TEXTURE_MAG_FILTER, LINEAR),
    ] {
        // SAFETY: on WebGL this only calls the browser, which checks its arguments.
        unsafe { context.tex_parameter_i32(TEXTURE_2D, setting, value as i32) };
    }
}
