//! Models of seats, tables and shelves. White takes the colour of the piece.

use super::Surface::{Glowing, Tiled};
use super::part::{Model, Part, Shape, block, cushion, drum, parts, plank, sheet};

pub(super) const INK: u32 = 0x2b3340;
const WHITE: u32 = 0xffffff;
const STEEL: u32 = 0x9aa3ad;
const OAK: u32 = 0xe0b27a;
const WALNUT: u32 = 0x96643d;

fn sofa(seats: u8) -> Vec<Part> {
    let half = 0.36 * f32::from(seats);
    let seat = |index: u8| {
        let x = 0.72 * f32::from(index) + 0.36 - half;
        let back = cushion([x, 0.42, -0.2], [0.7, 0.48, 0.2], WHITE).turned([-12.0, 0.0, 0.0]);
        [cushion([x, 0.3, 0.08], [0.71, 0.16, 0.72], WHITE), back]
    };
    parts![
        (0..seats).flat_map(seat),
        cushion([0.0, 0.1, 0.0], [2.0 * half + 0.1, 0.22, 0.84], 0xdddddd),
        cushion([0.0, 0.1, -0.36], [2.0 * half + 0.1, 0.7, 0.18], 0xdddddd),
        cushion([half + 0.09, 0.1, 0.0], [0.2, 0.52, 0.9], 0xe8e8e8).pair(),
        drum([half + 0.06, 0.0, 0.34], 0.06, 0.11, INK).corners(),
    ]
}

pub(super) static COUCH: Model = Model::new(|| sofa(3));
pub(super) static ARMCHAIR: Model = Model::new(|| sofa(1));
pub(super) static PILLOW: Model =
    Model::new(|| parts![cushion([0.0, 0.45, 0.0], [0.38, 0.38, 0.13], WHITE).turned([-22.0, 0.0, 6.0])]);

pub(super) static OTTOMAN: Model = Model::new(|| {
    parts![
        cushion([0.0, 0.08, 0.0], [0.66, 0.22, 0.66], 0xdddddd),
        cushion([0.0, 0.28, 0.0], [0.7, 0.14, 0.7], WHITE),
        drum([0.26, 0.0, 0.26], 0.05, 0.1, INK).corners(),
    ]
});

/// With a board this deep all round beneath its top.
fn table([width, height, depth]: [f32; 3], apron: f32, wood: u32) -> Vec<Part> {
    let x = width / 2.0 - 0.06;
    let z = depth / 2.0 - 0.06;
    let under = height - 0.04;
    parts![
        plank([0.0, under, 0.0], [width, 0.04, depth], wood).rounded(0.015),
        plank([x, 0.0, z], [0.06, under, 0.06], wood).corners(),
        plank([x, under - apron, 0.0], [0.02, apron, 2.0 * z], wood).pair(),
        [z, -z].map(|z| plank([0.0, under - apron, z], [2.0 * x, apron, 0.02], wood)),
    ]
}

pub(super) static LOW_TABLE: Model = Model::new(|| table([1.3, 0.46, 0.7], 0.05, WALNUT));
pub(super) static HIGH_TABLE: Model = Model::new(|| table([0.9, 1.1, 0.9], 0.18, OAK));
pub(super) static SAFE_TABLE: Model = Model::new(|| table([1.0, 0.8, 1.05], 0.08, WALNUT));
pub(super) static DESK: Model = Model::new(|| table([1.4, 0.75, 0.72], 0.06, OAK));

pub(super) static STOOL: Model = Model::new(|| {
    parts![
        drum([0.0, 0.72, 0.0], 0.38, 0.07, 0xcc4a2a).with(Tiled("cloth", 0.25)),
        cushion([0.0, 0.92, -0.18], [0.34, 0.14, 0.04], 0xcc4a2a),
        block([0.12, 0.75, -0.19], [0.02, 0.2, 0.02], INK).pair(),
        block([0.0, 0.0, 0.17], [0.03, 0.74, 0.03], INK).turned([-5.0, 0.0, 0.0]).around(4),
        drum([0.0, 0.28, 0.0], 0.36, 0.015, STEEL).fine(),
    ]
});

pub(super) static DESK_CHAIR: Model = Model::new(|| {
    parts![
        cushion([0.0, 0.42, 0.0], [0.44, 0.06, 0.44], 0x54429a),
        cushion([0.0, 0.62, -0.22], [0.42, 0.24, 0.05], 0x54429a).turned([-8.0, 0.0, 0.0]),
        block([0.18, 0.0, 0.18], [0.028, 0.43, 0.028], STEEL).corners(),
        block([0.15, 0.43, -0.22], [0.025, 0.25, 0.025], STEEL).pair(),
    ]
});

pub(super) static SWIVEL_CHAIR: Model = Model::new(|| {
    parts![
        cushion([0.0, 0.52, -0.24], [0.54, 0.66, 0.12], WHITE),
        cushion([0.0, 0.42, 0.02], [0.54, 0.13, 0.54], WHITE),
        cushion([0.3, 0.5, 0.0], [0.08, 0.2, 0.44], 0xcccccc).pair(),
        drum([0.0, 0.04, 0.0], 0.07, 0.4, 0x555555),
        drum([0.0; 3], 0.42, 0.05, 0x555555),
    ]
});

/// What a swivel chair shows on its front and back, and the pointer at its foot.
pub(super) static CHAIR_SIGNS: Model = Model::new(|| {
    parts![
        [-0.175, -0.305].map(|z| sheet([0.0, 0.84, z], [0.42, 0.26], Glowing("chairs", 3))),
        block([0.0, 0.03, 0.28], [0.05, 0.02, 0.24], INK),
        block([0.0, 0.03, 0.39], [0.1, 0.021, 0.1], INK).turned([0.0, 45.0, 0.0]),
    ]
});

pub(super) static CABINET: Model = Model::new(|| {
    parts![
        [0.06, 0.56].map(|y| plank([0.0, y, 0.0], [2.8, 0.04, 0.46], WALNUT)),
        [-1.38, -0.46, 0.46, 1.38].map(|x| plank([x, 0.0, 0.0], [0.04, 0.56, 0.44], WALNUT)),
        plank([0.0, 0.1, -0.2], [2.76, 0.46, 0.02], WALNUT),
        plank([0.92, 0.11, 0.21], [0.86, 0.44, 0.02], OAK).pair(),
        drum([0.58, 0.3, 0.23], 0.025, 0.1, INK).fine().pair(),
        block([1.1, 0.6, 0.0], [0.22, 0.36, 0.24], INK).rounded(0.02).pair(),
    ]
});

pub(super) static BOOKSHELF: Model = Model::new(|| {
    let shelves = [0.06, 0.52, 0.98, 1.44, 1.9];
    let book = |index: usize| {
        let shelf = index / 11;
        let place = index % 11;
        let x = (0.07 * place as f32 - 0.6) * [1.0, -1.0][shelf % 2];
        let colour =
            [0xcc3416, 0x14586a, 0xf6c445, 0x54429a, 0xfbf3df, 0x3f9a55, 0x2b3646][index * index % 11 % 7];
        block([x, shelves[shelf] + 0.03, 0.02], [0.062, 0.24 + 0.025 * (index * 7 % 5) as f32, 0.24], colour)
    };
    parts![
        shelves.map(|y| plank([0.0, y, 0.0], [1.36, 0.03, 0.36], OAK)),
        plank([0.69, 0.0, 0.0], [0.04, 2.14, 0.38], OAK).pair(),
        plank([0.0, 0.0, -0.18], [1.36, 2.14, 0.02], WALNUT),
        plank([0.0, 1.9, 0.18], [1.36, 0.24, 0.02], OAK),
        (0..44).map(book),
    ]
});

pub(super) static SNACK_MACHINE: Model = Model::new(|| {
    parts![
        sheet([0.0, 0.15, 0.405], [0.88, 1.65], Glowing("snacks", 1)),
        block([0.0; 3], [1.0, 1.9, 0.8], 0xcc3416),
        block([0.49, 1.9, 0.0], [0.02, 0.2, 0.8], 0xcc3416).pair(),
        block([0.0, 1.9, 0.39], [0.96, 0.2, 0.02], 0xf6c445),
    ]
});

pub(super) static BIN: Model = Model::new(|| {
    parts![
        drum([0.0; 3], 0.36, 0.5, WHITE).shaped(Shape::Drum(0.78)),
        drum([0.0, 0.47, 0.0], 0.39, 0.035, 0xbbbbbb),
        drum([0.0, 0.5, 0.0], 0.33, 0.008, 0x222222),
    ]
});

pub(super) static PLANT: Model = Model::new(|| {
    let leaf = |y, reach, tilt, colour| {
        block([0.0, y, reach], [0.17, 0.7, 0.03], colour).shaped(Shape::Ball).turned([tilt, 0.0, 0.0])
    };
    parts![
        drum([0.0; 3], 0.42, 0.42, 0xc8683a).shaped(Shape::Drum(0.7)),
        drum([0.0, 0.42, 0.0], 0.37, 0.005, 0x43291c),
        leaf(0.34, 0.2, 30.0, 0x2f8a4a).around(7),
        leaf(0.62, 0.13, 17.0, 0x4faa5a).around(5),
        leaf(0.85, 0.04, 5.0, 0x6cbf66).around(3),
    ]
});
