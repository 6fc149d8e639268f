use bevy::{
    ecs::{change_detection::CheckChangeTicks, system::SystemChangeTick},
    prelude::*,
};
use exercises::{
    game::Health,
    stored_tick::{Chosen, SaveSlot},
};

// ANCHOR: fix
fn save(
    mut slot: Single<&mut SaveSlot, With<Chosen>>,
    units: Query<(Entity, Ref<Health>)>,
    ticks: SystemChangeTick,
) {
    let now = ticks.this_run();
    for (unit, health) in &units {
        if health.last_changed().is_newer_than(slot.saved_at, now) {
            slot.write(unit, &health);
        }
    }
    slot.saved_at = now;
}

fn clamp_slots(check: On<CheckChangeTicks>, mut slots: Query<&mut SaveSlot>) {
    for mut slot in &mut slots {
        slot.bypass_change_detection().saved_at.check_tick(*check);
    }
}

fn plugin(app: &mut App) {
    app.add_systems(Update, save).add_observer(clamp_slots);
}
// ANCHOR_END: fix

workshop::check!(exercises::stored_tick, plugin);
