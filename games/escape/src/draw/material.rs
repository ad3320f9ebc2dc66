//! How surfaces are shaded. One lean shader does for the whole room, so that software rendering can keep up.

use super::lighting::Lighting;
use crate::room::Surface;
use std::collections::HashMap;
use three_d::*;

pub struct Paint<'a> {
    picture: &'a Texture2D,
    /// A surface that glows needs none.
    lighting: Option<&'a Lighting>,
}

impl<'a> Paint<'a> {
    /// Nothing, until the page has painted its picture.
    pub fn new(
        surface: Surface,
        pictures: &'a HashMap<String, Texture2D>,
        lighting: &'a Lighting,
    ) -> Option<Self> {
        let (name, lighting) = match surface {
            Surface::Tiled(name, _) | Surface::Printed(name, _) => (name, Some(lighting)),
            Surface::Glowing(name, _) => (name, None),
        };
        Some(Self { picture: pictures.get(name)?, lighting })
    }
}

impl Material for Paint<'_> {
    fn id(&self) -> EffectMaterialId {
        EffectMaterialId(self.lighting.is_some().into())
    }

    fn fragment_shader_source(&self, _: &[&dyn Light]) -> String {
        format!("#define LIT {}\n{}", u8::from(self.lighting.is_some()), include_str!("surface.frag"))
    }

    fn use_uniforms(&self, program: &Program, _: &dyn Viewer, _: &[&dyn Light]) {
        program.use_texture("picture", self.picture);
        if let Some(lighting) = self.lighting {
            lighting.use_uniforms(program);
        }
    }

    fn render_states(&self) -> RenderStates {
        RenderStates { cull: Cull::Back, ..Default::default() }
    }

    fn material_type(&self) -> MaterialType {
        MaterialType::Opaque
    }
}

/// For shadow maps. It draws the far sides of things, so that no lit surface shadows itself.
pub struct Silhouette;

impl Material for Silhouette {
    fn id(&self) -> EffectMaterialId {
        EffectMaterialId(2)
    }

    fn fragment_shader_source(&self, _: &[&dyn Light]) -> String {
        "void main() {}".into()
    }

    fn use_uniforms(&self, _: &Program, _: &dyn Viewer, _: &[&dyn Light]) {}

    fn render_states(&self) -> RenderStates {
        RenderStates { cull: Cull::Front, write_mask: WriteMask::DEPTH, ..Default::default() }
    }

    fn material_type(&self) -> MaterialType {
        MaterialType::Opaque
    }
}
