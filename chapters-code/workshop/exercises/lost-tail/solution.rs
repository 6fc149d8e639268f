use bevy::prelude::*;
use exercises::game::{Health, HealthBars};

// ANCHOR: fix
use bevy_changed_scan::ChangedScan;

fn update_bars(changed: ChangedScan<Health>, mut bars: ResMut<HealthBars>) {
    changed.for_each(|unit, health| bars.draw(unit, health));
}
// ANCHOR_END: fix

fn plugin(app: &mut App) {
    app.add_systems(Update, update_bars);
}

workshop::check!(exercises::lost_tail, plugin);
