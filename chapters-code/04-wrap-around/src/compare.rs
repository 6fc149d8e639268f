//! Two ways to ask whether a tick is recent.

use bevy::{ecs::system::SystemChangeTick, prelude::*};

use crate::skirmish::Health;

// ANCHOR: compare
pub fn compare(units: Query<(&Name, Ref<Health>)>, ticks: SystemChangeTick) {
    let (last_run, this_run) = (ticks.last_run(), ticks.this_run());
    info!("last run {}, this run {}", last_run.get(), this_run.get());
    for (name, health) in &units {
        let changed = health.last_changed();
        let greater = changed.get() > last_run.get();
        let newer = changed.is_newer_than(last_run, this_run);
        let tick = changed.get();
        info!("{name} {tick:>10} >: {greater:5} newer: {newer}");
    }
}
// ANCHOR_END: compare
