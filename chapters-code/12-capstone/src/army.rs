//! The units, and where they start.

use bevy::prelude::*;
pub use contiguous_simd::{Position, Velocity};
use fastrand::Rng;

use crate::bars::HealthBar;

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
pub struct Army(Vec<Entity>);

/// Seeded, so that every stage fights the same battle.
#[derive(Resource, Deref, DerefMut)]
pub struct Dice(Rng);

pub fn spawn_army(world: &mut World, units: usize) {
    let mut dice = Rng::with_seed(1);
    // Loose ranks: one unit somewhere in each cell of a grid.
    let files = units.isqrt() + 1;
    let army = world.spawn_batch((0..units).map(|unit| {
        let cell = Vec3::new((unit % files) as f32, (unit / files) as f32, 0.0);
        let place = cell + point_in_square(&mut dice) * 0.6;
        (
            Position(place * FIELD / files as f32),
            Velocity(point_in_square(&mut dice) * 0.5),
            Health(dice.u32(1..=Health::FULL.0)),
            HealthBar::default(),
        )
    }));
    let army = Army(army.collect());
    world.insert_resource(army);
    world.insert_resource(Dice(dice));
}

/// A point in the square of side 1 around the origin.
fn point_in_square(dice: &mut Rng) -> Vec3 {
    Vec3::new(dice.f32() - 0.5, dice.f32() - 0.5, 0.0)
}
