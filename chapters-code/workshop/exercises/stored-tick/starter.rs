//! Save exactly the units that changed since the slot was last used, however long ago.

use bevy::{ecs::system::SystemChangeTick, prelude::*};
use exercises::{
    game::Health,
    stored_tick::{Chosen, SaveSlot},
};

fn save(
    mut slot: Single<&mut SaveSlot, With<Chosen>>,
    units: Query<(Entity, Ref<Health>)>,
    ticks: SystemChangeTick,
) {
    for (unit, health) in &units {
        // TODO: Make this test hold after the counter wraps. Then find the second fault.
        if health.last_changed().get() > slot.saved_at.get() {
            slot.write(unit, &health);
        }
    }
    slot.saved_at = ticks.this_run();
}

fn plugin(app: &mut App) {
    app.add_systems(Update, save);
}

workshop::check!(exercises::stored_tick, plugin);
