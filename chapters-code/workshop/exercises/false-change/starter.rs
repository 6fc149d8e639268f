//! Keep healing one point a frame, but leave the bars of healthy units alone.

use bevy::prelude::*;
use exercises::game::{FULL_HEALTH, Health};

fn regenerate(mut units: Query<&mut Health>) {
    for mut health in &mut units {
        // TODO: Leave a unit unmarked when this would not change it.
        health.0 = (health.0 + 1).min(FULL_HEALTH);
    }
}

fn plugin(app: &mut App) {
    app.add_systems(Update, regenerate);
}

workshop::check!(exercises::false_change, plugin);
