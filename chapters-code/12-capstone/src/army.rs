//! What the units are made of.

use bevy::prelude::*;
pub use contiguous_simd::{Position, Velocity};
use fastrand::Rng;

/// The size of the army that the chapter measures.
pub const UNITS: usize = 100_000;

/// The side of the square that the army starts in, in pixels.
pub const FIELD: f32 = 16_000.0;

#[derive(Component, Clone, Copy, PartialEq, Debug)]
pub struct Health(pub u32);

impl Health {
    pub const FULL: Self = Self(100);
}

/// Every unit, in the order spawned.
#[derive(Resource, Deref)]
pub struct Army(pub(crate) Vec<Entity>);

/// Seeded, so that every stage fights the same battle.
#[derive(Resource, Deref, DerefMut)]
pub struct Dice(pub(crate) Rng);
