//! Models of the room itself, and of what lies outside it.

use super::Surface::{Glowing, Printed, Tiled};
use super::part::{Model, Part, Shape, block, disc, drum, parts, plank, sheet};

/// Half the room's width and depth, and all of its height.
pub(super) const EXTENT: [f32; 3] = [5.0, 3.5, 4.0];
pub(super) const BRASS: u32 = 0xe0b040;
const TRIM: u32 = 0xf7f1e2;

/// Between two corners, in any order.
fn span(from: [f32; 3], to: [f32; 3], colour: u32) -> Part {
    let middle = |axis: usize| (from[axis] + to[axis]) / 2.0;
    block(
        [middle(0), from[1].min(to[1]), middle(2)],
        [0, 1, 2].map(|axis| (to[axis] - from[axis]).abs()),
        colour,
    )
}

pub(super) static WALLS: Model = Model::new(|| {
    let wall = |from, to, colour| span(from, to, colour).with(Tiled("plaster", 1.5));
    let cream = 0xf4e3bd;
    let teal = 0x4f9aa3;
    parts![
        span([-5.2, -0.1, -4.2], [5.2, 0.0, 5.4], 0xffffff).with(Tiled("floor", 2.4)),
        span([-5.2, 3.5, -4.2], [5.2, 3.6, 4.2], 0xffffff).with(Tiled("ceiling", 1.0)),
        wall([-5.2, 0.0, -4.0], [-5.0, 3.5, 4.0], teal),
        span([5.0, 0.0, -4.0], [5.2, 3.5, 4.0], 0xffffff).with(Tiled("brick", 1.2)),
        // The north wall, around the window.
        wall([-5.2, 0.0, -4.2], [-1.6, 3.5, -4.0], cream),
        wall([3.6, 0.0, -4.2], [5.2, 3.5, -4.0], cream),
        wall([-1.6, 0.0, -4.2], [3.6, 0.9, -4.0], cream),
        wall([-1.6, 2.9, -4.2], [3.6, 3.5, -4.0], cream),
        // The south wall, around the door.
        wall([-5.2, 0.0, 4.0], [2.7, 3.5, 4.2], cream),
        wall([3.7, 0.0, 4.0], [5.2, 3.5, 4.2], cream),
        wall([2.7, 2.15, 4.0], [3.7, 3.5, 4.2], cream),
        // Skirting boards, and the door's frame.
        span([4.97, 0.0, -4.0], [5.0, 0.14, 4.0], TRIM).pair(),
        span([-5.0, 0.0, -4.0], [5.0, 0.14, -3.97], TRIM),
        span([-5.0, 0.0, 3.97], [2.6, 0.14, 4.0], TRIM),
        span([3.8, 0.0, 3.97], [5.0, 0.14, 4.0], TRIM),
        [2.6, 3.69].map(|x| span([x, 0.0, 3.96], [x + 0.11, 2.14, 4.21], TRIM)),
        span([2.6, 2.14, 3.96], [3.8, 2.25, 4.21], TRIM),
    ]
});

pub(super) static WINDOW: Model = Model::new(|| {
    parts![
        [0.0, 1.3, -1.3, 2.57, -2.57].map(|x| block([x, 0.9, 0.0], [0.07, 2.0, 0.08], TRIM)),
        [0.9, 2.35, 2.84].map(|y| block([0.0, y, 0.0], [5.2, 0.06, 0.07], TRIM)),
        block([0.0, 0.86, 0.13], [5.4, 0.05, 0.36], TRIM),
    ]
});

pub(super) static CURTAINS: Model = Model::new(|| {
    let fold = |index: u8| {
        let foot = [2.62 + 0.085 * f32::from(index), 0.75, 0.03 * f32::from(index % 2)];
        drum(foot, 0.12, 2.3, [0xcc4a2a, 0xb83c20][usize::from(index % 2)]).with(Tiled("cloth", 0.25)).pair()
    };
    parts![(0..5).flat_map(fold), drum([0.0, 0.0, 0.0], 0.04, 6.14, BRASS).turned([0.0, 0.0, 90.0])]
});

pub(super) static HARBOUR: Model = Model::new(|| parts![sheet([0.0; 3], [20.0, 7.5], Glowing("harbour", 1))]);
pub(super) static DAYLIGHT: Model =
    Model::new(|| parts![sheet([0.0; 3], [5.0, 2.8], Glowing("daylight", 1))]);

/// Hinged on its origin.
pub(super) static DOOR: Model = Model::new(|| {
    let panel =
        |y, height| [0.29, 0.71].map(|x| plank([x, y, 0.03], [0.3, height, 0.02], 0x9c6238).rounded(0.01));
    parts![
        plank([0.5, 0.0, 0.0], [0.98, 2.14, 0.05], 0xb07444),
        panel(0.2, 0.65),
        panel(1.2, 0.75),
        block([0.88, 0.9, 0.03], [0.08, 0.22, 0.012], BRASS),
        block([0.88, 0.925, 0.038], [0.014, 0.04, 0.004], 0x1f2a36).fine(),
        sheet([0.5, 1.58, 0.05], [0.5, 0.25], Printed("notice", 1)),
    ]
});

pub(super) static KNOB: Model = Model::new(|| {
    parts![
        block([0.0, -0.03, 0.08], [0.11, 0.06, 0.05], BRASS).shaped(Shape::Ball),
        disc([0.0, 0.0, 0.04], 0.03, 0.06, BRASS),
    ]
});

pub(super) static LAMP: Model = Model::new(|| {
    parts![
        drum([0.0, -0.1, 0.0], 0.8, 0.04, 0xffffff).with(Glowing("lamps", 2)),
        drum([0.0, -0.07, 0.0], 0.88, 0.07, BRASS)
    ]
});

pub(super) static FAN: Model = Model::new(|| {
    parts![
        drum([0.0, -0.16, 0.0], 0.05, 0.16, BRASS),
        drum([0.0, -0.27, 0.0], 0.26, 0.12, BRASS).shaped(Shape::Drum(0.6)),
        plank([0.0, -0.2, 0.5], [0.17, 0.015, 0.76], 0x8a5430).turned([0.0, 0.0, 12.0]).around(5),
    ]
});

pub(super) static SWITCH: Model = Model::new(|| {
    parts![
        sheet([0.0, 0.015, 0.02], [0.11, 0.15], Printed("switches", 2)),
        block([0.0; 3], [0.14, 0.18, 0.035], BRASS).rounded(0.01),
    ]
});

pub(super) static RUG: Model =
    Model::new(|| parts![block([0.0; 3], [3.0, 0.012, 4.2], 0xffffff).with(Printed("rug", 1))]);
pub(super) static COMPASS: Model =
    Model::new(|| parts![drum([0.0; 3], 1.2, 0.01, 0xffffff).with(Printed("compass", 1))]);
