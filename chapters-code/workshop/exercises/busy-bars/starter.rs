//! Draw a bar only when its unit arrives or its health is written.

use bevy::prelude::*;
use exercises::game::{Health, HealthBars};

// TODO: Ask only for the units whose bars need drawing.
fn update_bars(units: Query<(Entity, &Health)>, mut bars: ResMut<HealthBars>) {
    for (unit, health) in &units {
        bars.draw(unit, health);
    }
}

fn plugin(app: &mut App) {
    app.add_systems(Update, update_bars);
}

workshop::check!(exercises::busy_bars, plugin);
