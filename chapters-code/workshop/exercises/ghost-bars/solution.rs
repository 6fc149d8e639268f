use bevy::prelude::*;
use exercises::game::{Health, HealthBars};

fn erase_bars(mut dead: RemovedComponents<Health>, mut bars: ResMut<HealthBars>) {
    dead.read().for_each(|unit| bars.erase(unit));
}

// ANCHOR: fix
fn plugin(app: &mut App) {
    // Removals expire, so their reader must run on every frame.
    app.add_systems(PostUpdate, erase_bars);
}
// ANCHOR_END: fix

workshop::check!(exercises::ghost_bars, plugin);
