use bevy::prelude::*;
use exercises::game::{FULL_HEALTH, Health};

// ANCHOR: fix
fn regenerate(mut units: Query<&mut Health>) {
    for mut health in &mut units {
        let healed = Health((health.0 + 1).min(FULL_HEALTH));
        health.set_if_neq(healed);
    }
}
// ANCHOR_END: fix

fn plugin(app: &mut App) {
    app.add_systems(Update, regenerate);
}

workshop::check!(exercises::false_change, plugin);
