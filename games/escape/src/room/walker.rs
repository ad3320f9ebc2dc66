//! Walking about, and being stopped by walls and furniture.

use super::building::EXTENT;
use super::{Eye, footprint::OBSTACLES};
use cgmath::{InnerSpace, Vector2, vec2, vec3};
use serde::Serialize;
use tsify::Tsify;

const RADIUS: f32 = 0.28;
/// In metres a second.
const SPEED: f32 = 2.4;
/// Far shorter than the player is wide, so that no stride passes through anything.
const LONGEST_STRIDE: f32 = 0.05;
/// A frame that took longer was a stall, and moves the player no further.
const LONGEST_FRAME: f32 = 0.5;
const STEEPEST: f32 = 85.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Stance {
    Standing,
    Crouching,
    /// Only the eye rises, so there is never anything to land on.
    Hovering,
}

impl Stance {
    pub const ALL: [Self; 3] = [Self::Standing, Self::Crouching, Self::Hovering];

    pub fn eye_height(self) -> f32 {
        [1.62, 0.6, 3.05][self as usize]
    }
}

/// Angles are in degrees. A yaw of 0 faces south and 90 east, and pitch is upwards.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Walker {
    pub x: f32,
    pub z: f32,
    pub yaw: f32,
    pub pitch: f32,
    pub stance: Stance,
    /// The eye's, on its way to the stance's.
    height: f32,
}

impl Default for Walker {
    fn default() -> Self {
        Self {
            x: 3.3,
            z: 3.0,
            yaw: 222.0,
            pitch: -6.0,
            stance: Stance::Standing,
            height: Stance::Standing.eye_height(),
        }
    }
}

impl Walker {
    /// From x, z, yaw and pitch. Where furniture has since been put, the player starts from the door.
    pub fn resume([x, z, yaw, pitch]: [f32; 4], stance: Stance) -> Self {
        let mut walker = Self { x, z, yaw, pitch, stance, height: stance.eye_height() };
        walker.look(0.0, 0.0);
        if Self::fits(x, z) { walker } else { Self::default() }
    }

    pub fn fits(x: f32, z: f32) -> bool {
        let at = vec2(x, z);
        x.abs() <= EXTENT[0] - RADIUS
            && z.abs() <= EXTENT[2] - RADIUS
            && OBSTACLES.iter().all(|obstacle| obstacle.away(at).magnitude() >= RADIUS)
    }

    pub fn look(&mut self, right: f32, up: f32) {
        self.yaw = (self.yaw - right).rem_euclid(360.0);
        self.pitch = (self.pitch + up).clamp(-STEEPEST, STEEPEST);
    }

    /// Takes a stance, or stands up from it.
    pub fn toggle(&mut self, stance: Stance) {
        self.stance = if self.stance == stance { Stance::Standing } else { stance };
    }

    /// `forward` and `right` are from -1 to 1.
    pub fn walk(&mut self, forward: f32, right: f32, seconds: f32) {
        let seconds = seconds.clamp(0.0, LONGEST_FRAME);
        let goal = self.stance.eye_height();
        let rise = (goal - self.height).clamp(-4.0 * seconds, 4.0 * seconds);
        // Rising to hover tips the view down at the room, and sinking tips it back.
        let aloft = |height: f32| (height - Stance::Standing.eye_height()).max(0.0);
        self.look(0.0, 22.0 * (aloft(self.height) - aloft(self.height + rise)));
        self.height = if rise == goal - self.height { goal } else { self.height + rise };

        let (sin, cos) = self.yaw.to_radians().sin_cos();
        let heading = vec2(sin, cos) * forward + vec2(-cos, sin) * right;
        let way = heading / heading.magnitude().max(1.0) * SPEED * seconds;
        let strides = (way.magnitude() / LONGEST_STRIDE).ceil();
        (0..strides as u32).for_each(|_| self.stride(way / strides));
    }

    /// Slides along whatever is in the way. The player is only ever put where they fit, and so can't be stuck.
    fn stride(&mut self, step: Vector2<f32>) {
        let mut to = vec2(self.x, self.z) + step;
        for obstacle in OBSTACLES.iter() {
            let away = obstacle.away(to);
            if away.magnitude() < RADIUS {
                to += away.normalize_to(RADIUS + 0.001) - away;
            }
        }
        let within = |at: f32, extent: f32| at.clamp(RADIUS - extent, extent - RADIUS);
        let x = within(to.x, EXTENT[0]);
        let z = within(to.y, EXTENT[2]);
        if Self::fits(x, z) {
            self.x = x;
            self.z = z;
        }
    }

    pub fn eye(&self) -> Eye {
        let (sin, cos) = self.yaw.to_radians().sin_cos();
        let (up, level) = self.pitch.to_radians().sin_cos();
        Eye { at: vec3(self.x, self.height, self.z), forward: vec3(sin * level, up, cos * level) }
    }
}
