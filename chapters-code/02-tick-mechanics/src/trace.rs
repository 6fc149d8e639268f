//! Systems that log the real ticks.

use bevy::{ecs::system::SystemChangeTick, prelude::*};

use crate::game::Health;

// ANCHOR: writer
pub fn hit_three_times(mut health: Single<&mut Health>, ticks: SystemChangeTick) {
    for _ in 0..3 {
        health.0 -= 10;
    }
    info!("three writes at tick {}", ticks.this_run().get());
}
// ANCHOR_END: writer

// ANCHOR: reader
pub fn trace_health(health: Single<Ref<Health>>, ticks: SystemChangeTick) {
    info!(
        "window ({}, {}], added {}, changed {}, is_changed: {}",
        ticks.last_run().get(),
        ticks.this_run().get(),
        health.added().get(),
        health.last_changed().get(),
        health.is_changed(),
    );
}
// ANCHOR_END: reader
