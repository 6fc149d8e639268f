//! Ticks kept where Bevy's scan does not look.

use bevy::{
    ecs::{
        change_detection::{CheckChangeTicks, Tick},
        system::{SystemChangeTick, SystemState},
    },
    prelude::*,
};

use crate::{readers::ChangedUnits, skirmish::Health};

// ANCHOR: save
#[derive(Resource)]
pub struct LastSave(pub Tick);

pub fn save_changed_units(
    units: Query<(&Name, Ref<Health>)>,
    mut last_save: ResMut<LastSave>,
    ticks: SystemChangeTick,
) {
    for (name, health) in &units {
        if health.is_changed_after(last_save.0) {
            info!("{name} is saved");
        }
    }
    last_save.0 = ticks.this_run();
}
// ANCHOR_END: save

// ANCHOR: clamp_last_save
pub fn clamp_last_save(check: On<CheckChangeTicks>, mut last_save: ResMut<LastSave>) {
    last_save.0.check_tick(*check);
}
// ANCHOR_END: clamp_last_save

#[derive(Resource)]
pub struct RosterState(pub SystemState<ChangedUnits<'static, 'static>>);

// ANCHOR: clamp_state
pub fn clamp_state(check: On<CheckChangeTicks>, mut state: ResMut<RosterState>) {
    let meta = state.0.meta_mut();
    let mut last_run = meta.get_last_run();
    last_run.check_tick(*check);
    meta.set_last_run(last_run);
}
// ANCHOR_END: clamp_state
