//! Gathers the pieces that share a model, so that each of its meshes is stored once and drawn in one call.

use super::{Frame, mesh};
use crate::room::{Model, Piece, Surface};
use three_d::*;

#[derive(Default)]
pub struct Batches(Vec<Batch>);

struct Batch {
    model: &'static Model,
    /// In full detail, and in little.
    levels: [Level; 2],
    shadow: InstancedMesh,
    casters: Vec<Mat4>,
}

struct Level {
    meshes: Vec<(InstancedMesh, Surface)>,
    shown: Vec<Instance>,
}

#[derive(PartialEq)]
struct Instance {
    place: Mat4,
    tint: Srgba,
    slide: usize,
}

impl Batches {
    /// Returns whether any shadow has moved.
    pub fn arrange(&mut self, context: &Context, pieces: &[Piece], eye: Vec3, frame: &Frame) -> bool {
        for piece in pieces {
            if !self.0.iter().any(|batch| std::ptr::eq(batch.model, piece.model)) {
                self.0.push(Batch::new(context, piece.model));
            }
        }
        let mut has_moved = false;
        for batch in &mut self.0 {
            let own = || pieces.iter().filter(|piece| std::ptr::eq(batch.model, piece.model));
            for (level, is_near) in batch.levels.iter_mut().zip([true, false]) {
                let pieces = own().filter(|piece| (piece.centre().distance(eye) < frame.near) == is_near);
                level.show(pieces.map(|piece| Instance::of(piece, frame)).collect());
            }
            let casters: Vec<Mat4> =
                own().filter(|piece| piece.casts_shadow).map(|piece| piece.place).collect();
            if casters != batch.casters {
                batch
                    .shadow
                    .set_instances(&Instances { transformations: casters.clone(), ..Default::default() });
                batch.casters = casters;
                has_moved = true;
            }
        }
        has_moved
    }

    pub fn visible(&self) -> impl Iterator<Item = (&InstancedMesh, Surface)> {
        let levels = self.0.iter().flat_map(|batch| &batch.levels).filter(|level| !level.shown.is_empty());
        levels.flat_map(|level| level.meshes.iter().map(|(mesh, surface)| (mesh, *surface)))
    }

    pub fn casters(&self) -> impl Iterator<Item = &InstancedMesh> {
        self.0.iter().filter(|batch| !batch.casters.is_empty()).map(|batch| &batch.shadow)
    }
}

impl Batch {
    fn new(context: &Context, model: &'static Model) -> Self {
        let upload = |mesh| InstancedMesh::new(context, &Instances::default(), &mesh);
        let levels = [true, false].map(|is_near| {
            let parts = || model.iter().filter(|part| is_near || !part.is_fine);
            let mut meshes = Vec::new();
            for surface in parts().map(|part| part.surface) {
                if meshes.iter().all(|(_, done)| *done != surface) {
                    meshes.push((
                        upload(mesh::of(parts().filter(|part| part.surface == surface), is_near)),
                        surface,
                    ));
                }
            }
            Level { meshes, shown: Vec::new() }
        });
        let shadow = upload(mesh::of(model.iter().filter(|part| !part.is_fine), false));
        Self { model, levels, shadow, casters: Vec::new() }
    }
}

impl Level {
    fn show(&mut self, shown: Vec<Instance>) {
        if shown == self.shown {
            return;
        }
        for (mesh, surface) in &mut self.meshes {
            let (Surface::Printed(_, slides) | Surface::Glowing(_, slides)) = *surface else {
                mesh.set_instances(&instances(&shown, 1));
                continue;
            };
            mesh.set_instances(&instances(&shown, slides));
        }
        self.shown = shown;
    }
}

fn instances(shown: &[Instance], slides: usize) -> Instances {
    // The first slide is at the top of its picture.
    let slide = |one: &Instance| {
        let below = (slides - 1 - one.slide % slides) as f32;
        Mat3::from_nonuniform_scale(1.0, 1.0 / slides as f32) * Mat3::from_translation(vec2(0.0, below))
    };
    Instances {
        transformations: shown.iter().map(|one| one.place).collect(),
        texture_transformations: Some(shown.iter().map(slide).collect()),
        colors: Some(shown.iter().map(|one| one.tint).collect()),
    }
}

impl Instance {
    /// Nothing is see-through, so the tint's alpha is free to mark the highlight.
    fn of(piece: &Piece, frame: &Frame) -> Self {
        let is_target = piece.thing.is_some() && piece.thing == frame.target;
        let tint = Srgba { a: if is_target { 0 } else { 255 }, ..mesh::colour(piece.tint) };
        Self { place: piece.place, tint, slide: piece.slide }
    }
}
