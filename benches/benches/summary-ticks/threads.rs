//! The size at which a parallel contiguous query pays.

use benches::Suite;
use summary_ticks::{
    bevy_ecs::prelude::*,
    bevy_tasks::{ComputeTaskPool, TaskPool},
    components::Health,
    parallel::{heal, roots, update_in_parallel, update_in_turn},
};

use crate::worlds::repeat;

pub fn light_and_heavy(suite: &mut Suite) {
    ComputeTaskPool::get_or_init(TaskPool::default);
    for units in [1_000, 10_000, 100_000, 1_000_000, 4_000_000] {
        both(suite, "light", units, heal);
    }
    for units in [100, 1_000, 10_000, 100_000] {
        both(suite, "heavy", units, roots);
    }
}

fn both(suite: &mut Suite, group: &str, units: usize, work: fn(&mut [Health])) {
    let id = |series| format!("{group}/{series}/{units}");
    let in_turn = move |mut units: Query<&mut Health>| update_in_turn(&mut units, work);
    let in_parallel =
        move |mut units: Query<&mut Health>| update_in_parallel(&mut units, work);
    repeat::<(), _>(suite, &id("One thread"), Health(0), units, in_turn);
    repeat::<(), _>(suite, &id("Task pool"), Health(0), units, in_parallel);
}
