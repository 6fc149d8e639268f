//! The game's own state. Everything that the chapter draws is worked out from it.

use bevy::prelude::*;

#[derive(Component, Clone, Copy, PartialEq, Debug)]
pub struct Health(pub u32);

impl Health {
    pub const FULL: Self = Self(100);

    pub fn fraction(self) -> f32 {
        self.0 as f32 / Self::FULL.0 as f32
    }

    /// From red when empty to green when full.
    pub fn colour(self) -> Color {
        Color::srgb(1.0 - self.fraction(), self.fraction(), 0.0)
    }

    /// The same colour as the bytes of an RGBA pixel.
    pub fn pixel(self) -> [u8; 4] {
        let green = (self.fraction() * 255.0) as u8;
        [255 - green, green, 0, 255]
    }

    pub fn is_alive(self) -> bool {
        self.0 > 0
    }
}
