//! A system that follows up its own writes.

use bevy_ecs::prelude::*;
use tracing::info;

use crate::also_new::{Speed, coast};

pub fn own_writes() {
    let mut world = World::new();
    world.spawn(Speed(4));
    for run in 1..=5 {
        info!("run {run}");
        world.run_system_cached(coast).unwrap();
    }
}
