//! Mark `Catapult` as changed when its target is new, and at no other time.

use bevy::prelude::*;
use exercises::{
    game::Health,
    noisy_scratch::{Catapult, choose_target},
};

fn aim(mut catapult: ResMut<Catapult>, units: Query<(Entity, &Health)>) {
    // TODO: Mark the resource only when the target is a new one.
    catapult.target = choose_target(&units, &mut catapult.scratch);
}

fn plugin(app: &mut App) {
    app.add_systems(Update, aim);
}

workshop::check!(exercises::noisy_scratch, plugin);
