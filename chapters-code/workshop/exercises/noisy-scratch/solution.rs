use bevy::prelude::*;
use exercises::{
    game::Health,
    noisy_scratch::{Catapult, choose_target},
};

// ANCHOR: fix
fn aim(mut catapult: ResMut<Catapult>, units: Query<(Entity, &Health)>) {
    // No other system reads the buffer, so none needs to hear of it.
    let scratch = &mut catapult.bypass_change_detection().scratch;
    let target = choose_target(&units, scratch);
    catapult
        .map_unchanged(|catapult| &mut catapult.target)
        .set_if_neq(target);
}
// ANCHOR_END: fix

fn plugin(app: &mut App) {
    app.add_systems(Update, aim);
}

workshop::check!(exercises::noisy_scratch, plugin);
