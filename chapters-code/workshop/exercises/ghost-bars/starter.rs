//! Erase the bar of every unit that dies.

use bevy::prelude::*;
use exercises::game::{Health, HealthBars};

fn erase_bars(mut dead: RemovedComponents<Health>, mut bars: ResMut<HealthBars>) {
    dead.read().for_each(|unit| bars.erase(unit));
}

fn plugin(app: &mut App) {
    // TODO: Have `erase_bars` hear of every removal.
    app.add_systems(FixedUpdate, erase_bars);
}

workshop::check!(exercises::ghost_bars, plugin);
