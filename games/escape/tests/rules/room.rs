//! Walking and seeing.

use super::*;
use cgmath::{SquareMatrix, vec4};
use scout::{centre_of, looking_at, tile_of, way_to, ways_from};

/// A room with a cube in this spot.
fn hiding(spot: usize) -> Game {
    (0..).map(game).find(|game| cubes(game).contains(&spot)).unwrap()
}

#[test]
fn every_clue_can_be_used_from_somewhere_that_can_be_reached() {
    let start = tile_of(&Walker::default());
    for thing in Thing::all() {
        let (game, stance) = match thing {
            Thing::Cube(spot) => (hiding(spot), SPOTS[spot].stance),
            Thing::Key => (reaching(Stage::Key, "a"), Stance::Standing),
            _ => (game("a"), Stance::Standing),
        };
        assert!(way_to(&game, thing, stance, start).is_some(), "{thing:?}");
    }
}

#[test]
fn every_room_has_a_cube_seen_only_by_crouching_and_one_only_by_hovering() {
    let tiles: Vec<_> = ways_from(tile_of(&Walker::default())).iter().map(|way| way[way.len() - 1]).collect();
    for spot in (0..SPOTS.len()).filter(|&spot| SPOTS[spot].is_screened) {
        let game = hiding(spot);
        let sight = Sight::of(&game.pieces(&game.angles()));
        let centre = centre_of(&game, Thing::Cube(spot));
        let is_seen = |stance| {
            let eyes = tiles.iter().flat_map(|&tile| {
                [-0.07, 0.07].map(|up| looking_at(centre + Vector::unit_y() * up, tile, stance))
            });
            eyes.filter_map(|eye| sight.ahead(eye)).any(|(thing, _)| thing == Thing::Cube(spot))
        };
        assert_eq!(
            Stance::ALL.map(is_seen),
            Stance::ALL.map(|stance| stance == SPOTS[spot].stance),
            "{spot}"
        );
    }
    for seed in 0..200 {
        let needed: Vec<Stance> = cubes(&game(seed))
            .into_iter()
            .filter(|&spot| SPOTS[spot].is_screened)
            .map(|spot| SPOTS[spot].stance)
            .collect();
        assert!(needed.contains(&Stance::Crouching) && needed.contains(&Stance::Hovering));
    }
}

#[test]
fn the_key_is_out_of_sight_until_the_safe_opens() {
    let game = reaching(Stage::Safe, "a");
    assert_eq!(way_to(&game, Thing::Key, Stance::Standing, tile_of(&game.walker)), None);
}

#[test]
fn a_walk_ends_at_the_same_obstacle_at_any_frame_rate() {
    for frames_a_second in [2u8, 10, 60, 240] {
        // West, into the back of the couch.
        let mut walker = Walker::resume([-0.4, 0.5, 270.0, 0.0], Stance::Standing);
        (0..3 * u32::from(frames_a_second))
            .for_each(|_| walker.walk(1.0, 0.0, 1.0 / f32::from(frames_a_second)));
        assert!((walker.x + 0.57).abs() < 0.01, "{walker:?}");
    }
}

#[test]
fn a_wall_is_slid_along() {
    let mut walker = Walker::resume([-1.0, 3.7, 45.0, 0.0], Stance::Standing);
    walker.walk(1.0, 0.0, 0.5);
    assert!(walker.x > -0.2 && (walker.z - 3.72).abs() < 0.001, "{walker:?}");
}

proptest! {
    #![proptest_config(seeded::cases(128))]

    #[test]
    fn no_walk_enters_anything_leaves_the_room_or_gets_stuck(
        strides in prop::collection::vec((-1.0..=1.0f32, -1.0..=1.0f32, -90.0..90.0f32, 0.0..3.0f32), 150),
    ) {
        // Against the drawn parts, and not the footprints that the walker uses. Rugs and the ceiling are left out.
        let pieces = game("a").pieces(&game("a").angles());
        let parts = pieces.iter().flat_map(|piece| piece.model.iter().map(|part| (piece.place * part.place(), part.size)));
        let boxes: Vec<_> = parts.map(|(place, size)| (place.invert().unwrap(), size)).collect();
        let mut walker = Walker::default();
        for (forward, right, turn, seconds) in strides {
            walker.look(turn, turn);
            walker.walk(forward.max(0.3), right, seconds);
            prop_assert!(walker.x.abs() < 4.8 && walker.z.abs() < 3.8 && walker.pitch.abs() < 90.0);
            for height in [0.1, 0.44, 0.6, 0.74, 1.08, 1.62, 3.05] {
                let holds = |&(inward, size): &(Matrix, Vector)| {
                    let at = inward * vec4(walker.x, height, walker.z, 1.0);
                    (0..3).all(|axis| at[axis].abs() < size[axis] / 2.0 + if axis == 1 { 0.0 } else { 0.06 })
                };
                prop_assert!(!boxes.iter().any(holds), "{:?} at {}", walker, height);
            }
            let mut ways_out = (0..16u8).map(|way| {
                let mut trying = walker;
                trying.look(22.5 * f32::from(way), 0.0);
                trying.walk(1.0, 0.0, 0.1);
                (trying.x - walker.x).hypot(trying.z - walker.z)
            });
            prop_assert!(ways_out.any(|moved| moved > 0.1), "{:?}", walker);
        }
    }
}
