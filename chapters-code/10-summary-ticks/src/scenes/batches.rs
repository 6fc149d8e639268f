//! How a table is cut up for the task pool.

use std::sync::Mutex;

use bevy_ecs::{prelude::*, system::RunSystemOnce};
use bevy_tasks::{ComputeTaskPool, TaskPoolBuilder};
use tracing::info;

use crate::{
    components::Health,
    parallel::{heal, update_in_parallel},
};

fn heal_and_report(mut units: Query<&mut Health>) -> Result {
    let lengths = Mutex::new(Vec::new());
    update_in_parallel(&mut units, |healths| {
        heal(healths);
        lengths.lock().unwrap().push(healths.len());
    })?;
    info!("slices: {:?}", lengths.into_inner().unwrap());
    let healed = units.iter().filter(|health| health.0 == 1).count();
    info!("units healed exactly once: {healed}");
    Ok(())
}

/// One table of 10,000 units.
pub fn four_threads() {
    ComputeTaskPool::get_or_init(|| TaskPoolBuilder::new().num_threads(4).build());
    let mut world = World::new();
    world.spawn_batch(std::iter::repeat_n(Health(0), 10_000));
    let () = world.run_system_once(heal_and_report).unwrap();
}
