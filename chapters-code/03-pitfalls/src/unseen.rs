//! Writes that leave no mark, and how to report them.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use bevy::prelude::*;

use crate::health::Health;

// ANCHOR: cooldown
#[derive(Component)]
pub struct Cooldown(pub Timer);

pub fn tick_cooldowns(mut cooldowns: Query<&mut Cooldown>, time: Res<Time>) {
    for mut cooldown in &mut cooldowns {
        // Readers care whether the attack is ready, not how long is left.
        let timer = &mut cooldown.bypass_change_detection().0;
        if timer.tick(time.delta()).just_finished() {
            cooldown.set_changed();
        }
    }
}
// ANCHOR_END: cooldown

// ANCHOR: atomic
#[derive(Component, Default)]
pub struct Hits(pub AtomicU32);

pub fn count_hit_unseen(mut units: Query<&mut Hits>) {
    for hits in &mut units {
        hits.0.fetch_add(1, Ordering::Relaxed);
    }
}
// ANCHOR_END: atomic

// ANCHOR: atomic_reported
pub fn count_hit(mut units: Query<&mut Hits>) {
    for mut hits in &mut units {
        hits.0.fetch_add(1, Ordering::Relaxed);
        hits.set_changed();
    }
}
// ANCHOR_END: atomic_reported

// ANCHOR: mirror
/// Written by the network thread.
#[derive(Component)]
pub struct ServerHealth(pub Arc<AtomicU32>);

pub fn mirror_server_health(mut units: Query<(&ServerHealth, &mut Health)>) {
    for (server, mut health) in &mut units {
        health.set_if_neq(Health(server.0.load(Ordering::Relaxed)));
    }
}
// ANCHOR_END: mirror
