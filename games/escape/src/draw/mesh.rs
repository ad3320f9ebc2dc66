//! Turns parts into triangles.

use crate::room::{Part, Shape, Surface};
use cgmath::ElementWise;
use std::f32::consts::{PI, TAU};
use three_d::*;

#[derive(Default)]
struct Builder {
    positions: Vec<Vec3>,
    normals: Vec<Vec3>,
    uvs: Vec<Vec2>,
    colours: Vec<Srgba>,
    indices: Vec<u32>,
}

pub fn colour(hex: u32) -> Srgba {
    let [_, red, green, blue] = hex.to_be_bytes();
    Srgba::new_opaque(red, green, blue)
}

pub fn of<'a>(parts: impl Iterator<Item = &'a Part>, is_near: bool) -> CpuMesh {
    let mut builder = Builder::default();
    for part in parts {
        // A large drum would look like a nut with fewer sides.
        let sides = if is_near || part.size.x > 0.3 { 16 + 16 * usize::from(part.size.x > 0.3) } else { 8 };
        match part.shape {
            Shape::Block(radius) => builder.block(part, if is_near { radius } else { 0.0 }),
            Shape::Drum(foot) => builder.drum(part, foot, sides),
            Shape::Ball => builder.ball(part, sides / 2),
        }
    }
    CpuMesh {
        positions: Positions::F32(builder.positions),
        indices: Indices::U32(builder.indices),
        normals: Some(builder.normals),
        uvs: Some(builder.uvs),
        colors: Some(builder.colours),
        tangents: None,
    }
}

impl Builder {
    fn block(&mut self, part: &Part, radius: f32) {
        let x = Vec3::unit_x();
        let y = Vec3::unit_y();
        let z = Vec3::unit_z();
        let half = part.size / 2.0;
        let lines = if radius > 0.0 { 4 } else { 2 };
        let core = half.map(|extent| extent - radius);
        for (right, up) in [(x, y), (-x, y), (z, y), (-z, y), (x, -z), (x, z)] {
            let out = right.cross(up);
            let along = |axis: Vec3, line: usize| {
                let extent = if line == 0 || line == lines - 1 { half } else { core };
                axis.mul_element_wise(extent) * if line < lines / 2 { -1.0 } else { 1.0 }
            };
            self.grid(part, [lines, lines], (right, up), |column, row| {
                let flat = out.mul_element_wise(half) + along(right, column) + along(up, row);
                let inner = flat.zip(core, |at, limit| at.clamp(-limit, limit));
                let normal = if radius > 0.0 { (flat - inner).normalize() } else { out };
                (inner + normal * radius, normal)
            });
        }
    }

    fn drum(&mut self, part: &Part, foot: f32, sides: usize) {
        let half = part.size / 2.0;
        let up = Vec3::unit_y();
        // Each band runs from one ring to the next: a share of the width, and of the height.
        for (rings, cap) in [
            ([(0.0, -1.0), (foot, -1.0)], -1.0),
            ([(foot, -1.0), (1.0, 1.0)], 0.0),
            ([(1.0, 1.0), (0.0, 1.0)], 1.0),
        ] {
            let picture_up = if cap == 0.0 { up } else { -Vec3::unit_z() };
            self.grid(part, [sides + 1, 2], (Vec3::unit_x(), picture_up), |column, row| {
                let outward = outward(column, sides);
                let (width, height) = rings[row];
                (
                    (outward * width + up * height).mul_element_wise(half),
                    if cap == 0.0 { outward } else { up * cap },
                )
            });
        }
    }

    fn ball(&mut self, part: &Part, sides: usize) {
        let half = part.size / 2.0;
        let rings = sides / 2 + 2;
        self.grid(part, [sides + 1, rings + 1], (Vec3::unit_x(), Vec3::unit_y()), |column, row| {
            let (width, depth) = (PI * row as f32 / rings as f32).sin_cos();
            let unit = outward(column, sides) * width - Vec3::unit_y() * depth;
            (unit.mul_element_wise(half), unit.div_element_wise(half).normalize())
        });
    }

    /// A sheet of points and normals, which runs right and then up when seen from outside. Its picture lies along the two axes.
    fn grid(
        &mut self,
        part: &Part,
        [columns, rows]: [usize; 2],
        (right, up): (Vec3, Vec3),
        point: impl Fn(usize, usize) -> (Vec3, Vec3),
    ) {
        let place = part.place();
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let (at, normal) = point(column, row);
            let [here, width] = [self.positions.len(), columns].map(|number| number as u32);
            if row > 0 && column > 0 {
                self.indices.extend([here - width - 1, here - width, here, here - width - 1, here, here - 1]);
            }
            // Tiles line up from part to part, and a picture fits its own.
            let (at_in_picture, centre) = match part.surface {
                Surface::Tiled(_, metres) => ((at + place.w.truncate()) / metres, 0.0),
                _ => (at.div_element_wise(part.size) * 0.99, 0.5),
            };
            // three-d turns v upside down.
            self.uvs.push(vec2(centre + at_in_picture.dot(right), 1.0 - centre - at_in_picture.dot(up)));
            self.positions.push((place * at.extend(1.0)).truncate());
            self.normals.push(place.transform_vector(normal));
            self.colours.push(colour(part.colour));
        }
    }
}

fn outward(side: usize, sides: usize) -> Vec3 {
    let (x, z) = (TAU * side as f32 / sides as f32).sin_cos();
    vec3(x, 0.0, z)
}
