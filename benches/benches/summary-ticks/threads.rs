//! The size at which a parallel contiguous query pays.

use std::{
    hint::spin_loop,
    time::{Duration, Instant},
};

use benches::Suite;
use summary_ticks::{
    bevy_ecs::prelude::*,
    bevy_tasks::{ComputeTaskPool, TaskPool},
    components::Health,
    parallel::{heal, roots, update_in_parallel, update_in_turn},
};

use crate::worlds::{army, runner};

/// Long enough for the pool's threads to fall asleep, as they do between frames. Back to
/// back, a run sometimes finds them awake, and the samples have two speeds.
const REST: Duration = Duration::from_micros(200);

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
    after_a_rest(suite, &id("One thread"), units, in_turn);
    after_a_rest(suite, &id("Task pool"), units, in_parallel);
}

fn after_a_rest<M>(
    suite: &mut Suite,
    id: &str,
    units: usize,
    system: impl IntoSystem<(), (), M> + Copy,
) {
    let setup = || {
        let (mut world, _) = army(Health(0), units);
        (runner(&mut world, system), world)
    };
    suite.time_part(id, setup, |(run, world), stopwatch| {
        // This thread stays busy, so that its own core does not doze.
        let start = Instant::now();
        while start.elapsed() < REST {
            spin_loop();
        }
        stopwatch.time(|| run(world));
    });
}
