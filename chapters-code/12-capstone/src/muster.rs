//! Where the units start.

use bevy::prelude::*;
use fastrand::Rng;

use crate::{
    army::{Army, Dice, FIELD, Health, Position, Velocity},
    bars::HealthBar,
};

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
