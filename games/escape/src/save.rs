//! The save code. `docs/saves.md` gives its layout.
//!
//! It holds the state of the room and not the moves, because a walk has no end of those.

use crate::deal::DIAL_NUMBERS;
use crate::room::{Stance, Walker};
use crate::{Game, Stage};
use common::save::{Format, SaveError, read_text, write_text};
use std::slice::Iter;

const FORMAT: Format<Game> =
    Format { title: "Escape the Lounge", prefix: "esc", readers: &[read_v1, read_v2] };

impl Game {
    pub fn save(&self) -> String {
        let progress = &self.progress;
        let walker = &self.walker;
        let mut bytes = Vec::new();
        write_text(&mut bytes, &self.seed);
        bytes.extend(progress.milliseconds.to_le_bytes());
        bytes.extend([walker.x, walker.z, walker.yaw, walker.pitch].into_iter().flat_map(f32::to_le_bytes));
        bytes.extend([walker.stance as u8, progress.stage as u8, progress.dial]);
        bytes.extend(progress.directions);
        bytes.extend(progress.hints);
        bytes.extend(progress.lamps.into_iter().chain(progress.taken).chain(progress.read).map(u8::from));
        progress.cube_hints.iter().for_each(|hint| write_text(&mut bytes, hint));
        bytes.extend(&progress.entered);
        FORMAT.seal(bytes)
    }

    pub fn load(code: &str) -> Result<Self, SaveError> {
        FORMAT.read(code)
    }
}

/// It lacks the safe's label and the words of the hints.
fn read_v1(bytes: &mut Iter<u8>) -> Option<Game> {
    read_entered(read_room(bytes)?, bytes)
}

fn read_v2(bytes: &mut Iter<u8>) -> Option<Game> {
    let mut game = read_room(bytes)?;
    game.progress.read[7] = take(bytes, 1)? == [1];
    game.progress.cube_hints = [read_text(bytes)?, read_text(bytes)?];
    read_entered(game, bytes)
}

fn read_room(bytes: &mut Iter<u8>) -> Option<Game> {
    let mut game = Game::new(read_text(bytes)?);
    let progress = &mut game.progress;
    progress.milliseconds = u32::from_le_bytes(take(bytes, u8::MAX)?);
    let mut number = || take(bytes, u8::MAX).map(f32::from_le_bytes).filter(|number| number.is_finite());
    let pose = [number()?, number()?, number()?, number()?];
    let [stance, stage, dial] = take(bytes, DIAL_NUMBERS - 1)?;
    game.walker = Walker::resume(pose, *Stance::ALL.get(usize::from(stance))?);
    progress.stage = *Stage::ALL.get(usize::from(stage))?;
    progress.dial = dial;
    progress.directions = take(bytes, 7)?;
    progress.hints = take(bytes, 3)?;
    progress.lamps = take(bytes, 1)?.map(|byte| byte == 1);
    progress.taken = take(bytes, 1)?.map(|byte| byte == 1);
    progress.read[..7].copy_from_slice(&take::<7>(bytes, 1)?.map(|byte| byte == 1));
    Some(game)
}

/// Reads the last bytes, and checks that play could have led to the whole.
fn read_entered(mut game: Game, bytes: &mut Iter<u8>) -> Option<Game> {
    let progress = &mut game.progress;
    progress.entered = bytes.copied().collect();
    let (most, highest) = match progress.stage {
        Stage::Computer => (3, 9),
        Stage::Safe => (2, DIAL_NUMBERS - 1),
        _ => (0, 0),
    };
    let is_possible = progress.entered.len() <= most
        && progress.entered.iter().all(|&number| number <= highest)
        && progress.taken.iter().zip(game.deal.cubes).all(|(&is_taken, cube)| !is_taken || cube.is_some())
        && (progress.stage <= Stage::Chairs || progress.directions == game.deal.directions);
    is_possible.then_some(game)
}

fn take<const N: usize>(bytes: &mut Iter<u8>, highest: u8) -> Option<[u8; N]> {
    let taken: Vec<u8> = bytes.take(N).copied().filter(|&byte| byte <= highest).collect();
    taken.try_into().ok()
}
