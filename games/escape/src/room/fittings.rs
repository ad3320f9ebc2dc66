//! Models of the puzzles' things, and of the clutter.

use super::Surface::{Glowing, Printed};
use super::building::BRASS;
use super::furniture::INK;
use super::part::{Model, Shape, block, disc, drum, parts, plank, sheet};

const IRON: u32 = 0x4a6660;

pub(super) static CUBE: Model =
    Model::new(|| parts![block([0.0; 3], [0.15; 3], 0xffffff).with(Glowing("cubes", 4))]);

pub(super) static COMPUTER: Model = Model::new(|| {
    parts![
        sheet([0.0, 0.92, -0.13], [0.64, 0.36], Glowing("monitors", 2)),
        block([0.0, 0.9, -0.15], [0.68, 0.4, 0.035], INK).rounded(0.01),
        block([0.0, 0.75, -0.19], [0.06, 0.25, 0.03], INK),
        block([0.0, 0.75, -0.17], [0.26, 0.015, 0.18], INK),
        block([0.0, 0.75, 0.14], [0.46, 0.018, 0.15], 0xffffff).with(Printed("keyboard", 1)),
        block([0.34, 0.74, 0.14], [0.06, 0.045, 0.1], 0xdddddd).shaped(Shape::Ball).fine(),
    ]
});

pub(super) static TV: Model = Model::new(|| {
    parts![
        sheet([0.0, 1.33, 0.065], [1.36, 0.765], Glowing("tvs", 3)),
        block([0.0, 1.3, 0.03], [1.42, 0.825, 0.06], INK).rounded(0.015),
    ]
});

pub(super) static WHITEBOARD: Model = Model::new(|| {
    parts![
        sheet([0.0, 1.05, 0.035], [2.13, 1.2], Printed("whiteboard", 1)),
        block([0.0, 1.01, 0.015], [2.21, 1.28, 0.03], 0xaab2ba),
        block([0.0, 0.99, 0.09], [2.0, 0.02, 0.18], 0xaab2ba),
        [(0.3, 0xd5391b), (0.5, INK)]
            .map(|(x, colour)| block([x, 1.01, 0.12], [0.14, 0.02, 0.02], colour).fine()),
    ]
});

pub(super) static CLOCK: Model = Model::new(|| {
    parts![
        disc([0.0, 0.0, 0.05], 0.5, 0.01, 0xffffff).with(Printed("clock", 1)),
        disc([0.0, 0.0, 0.025], 0.57, 0.05, 0xcc3416)
    ]
});

pub(super) static POSTER: Model = Model::new(|| {
    parts![
        sheet([0.0, 1.63, 0.03], [0.75, 1.0], Printed("posters", 3)),
        plank([0.0, 1.6, 0.012], [0.81, 1.06, 0.024], 0x5b3a22)
    ]
});

/// An open box. Its door is a piece of its own.
pub(super) static SAFE: Model = Model::new(|| {
    parts![
        block([0.0, 0.0, -0.22], [0.66, 0.7, 0.06], IRON),
        block([0.3, 0.0, 0.0], [0.06, 0.7, 0.5], IRON).pair(),
        [0.0, 0.64].map(|y| block([0.0, y, 0.0], [0.54, 0.06, 0.5], IRON)),
        block([0.0, 0.06, 0.0], [0.54, 0.2, 0.44], 0x9c2a2a),
        drum([0.16, 0.26, -0.08], 0.14, 0.04, 0xd9a566).shaped(Shape::Drum(0.75)).fine(),
    ]
});

/// Hinged on its origin.
pub(super) static SAFE_DOOR: Model = Model::new(|| {
    parts![
        block([0.28, 0.04, 0.02], [0.56, 0.62, 0.04], 0x587a72).rounded(0.015),
        sheet([0.28, 0.51, 0.042], [0.36, 0.12], Glowing("label", 1)),
        block([0.28, 0.465, 0.042], [0.03, 0.03, 0.006], 0xff5a36).turned([0.0, 0.0, 45.0]),
        [0.12, 0.48].map(|y| drum([0.0, y, 0.03], 0.035, 0.1, BRASS)),
        disc([0.28, 0.28, 0.04], 0.37, 0.012, BRASS),
    ]
});

pub(super) static DIAL: Model = Model::new(|| {
    parts![
        disc([0.0; 3], 0.34, 0.02, 0xffffff).with(Glowing("dial", 1)),
        disc([0.0, 0.0, 0.025], 0.12, 0.04, BRASS)
    ]
});

pub(super) static KEY: Model = Model::new(|| {
    parts![
        disc([-0.1, 0.06, 0.0], 0.12, 0.02, 0xffd24a),
        disc([-0.1, 0.06, 0.0], 0.05, 0.022, INK),
        block([0.04, 0.047, 0.0], [0.22, 0.026, 0.02], 0xffd24a),
        [0.08, 0.135].map(|x| block([x, 0.0, 0.0], [0.028, 0.05, 0.02], 0xffd24a)),
    ]
});

pub(super) static MUG: Model = Model::new(|| {
    parts![
        drum([0.0; 3], 0.085, 0.1, 0xffffff),
        drum([0.0, 0.1, 0.0], 0.07, 0.002, 0x43291c).fine(),
        disc([0.05, 0.05, 0.0], 0.06, 0.015, 0xffffff).fine(),
    ]
});

pub(super) static BOOKS: Model = Model::new(|| {
    let book = |y, turn, colour| block([0.0, y, 0.0], [0.22, 0.035, 0.3], colour).turned([0.0, turn, 0.0]);
    parts![book(0.0, 0.0, 0x14586a), book(0.035, 20.0, 0xfbf3df), book(0.07, -10.0, 0x54429a).fine()]
});
