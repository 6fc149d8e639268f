use bevy::prelude::*;
use exercises::game::{Health, HealthBars};

// ANCHOR: fix
fn update_bars(
    wounded_or_new: Query<(Entity, &Health), Changed<Health>>,
    mut bars: ResMut<HealthBars>,
) {
    for (unit, health) in &wounded_or_new {
        bars.draw(unit, health);
    }
}
// ANCHOR_END: fix

fn plugin(app: &mut App) {
    app.add_systems(Update, update_bars);
}

workshop::check!(exercises::busy_bars, plugin);
