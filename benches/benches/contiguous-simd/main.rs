//! Contiguous queries against ordinary ones, and against no ECS at all.

mod floor;
mod worlds;

use benches::{Rig, Suite};
use bevy::prelude::*;
use contiguous_simd::{
    components::{Decay, Health},
    health::{decay_by_index, decay_for_each, decay_rows, decay_tables},
    integrate, integrate_untracked,
    movement::integrate_flat,
    published::{self, dispatched},
    total::{total_in_fixed_point, total_in_lanes, total_in_order},
};
use worlds::{MOVER, SharedWorld, UNITS, army, fragmented, not_dense};

fn main() {
    let suite = &mut Suite::default();
    for units in [1_000, UNITS, 100_000, 1_000_000, 4_000_000] {
        movement(suite, units);
    }
    floor::alignments(suite);

    for rows in [1, 4, 16, 100, 1_000, UNITS] {
        let world = SharedWorld::new(move || fragmented(UNITS / rows));
        world.time(suite, &format!("tables/Normal/{rows}"), published::normal);
        world.time(suite, &format!("tables/integrate/{rows}"), integrate);
    }
    health(suite);
}

fn movement(suite: &mut Suite, units: usize) {
    let id = |series| format!("move/{series}/{units}");
    let world = SharedWorld::new(move || army(MOVER, units));
    world.time(suite, &id("Normal"), published::normal);
    world.time(suite, &id("Normal, dispatched"), dispatched::normal);
    world.time(suite, &id("Contiguous"), published::contiguous);
    world.time(suite, &id("Contiguous, dispatched"), dispatched::contiguous);
    world.time(suite, &id("Bypassed"), published::bypassed);
    world.time(suite, &id("Bypassed, dispatched"), dispatched::bypassed);
    world.time(suite, &id("integrate"), integrate);
    world.time(suite, &id("integrate_untracked"), integrate_untracked);
    floor::like(suite, &id("Plain Vec"), &world);
    if units == UNITS {
        steps(suite, &world);
    }
}

fn steps(suite: &mut Suite, world: &SharedWorld) {
    world.time(suite, "steps/for_each", published::for_each);
    world.time(suite, "steps/Contiguous", published::contiguous);
    world.time(suite, "steps/Flat slices", integrate_flat);
    world.time(suite, "steps/integrate", integrate);
    world.time(suite, "fallback/Dense", integrate);
    SharedWorld::new(not_dense).time(suite, "fallback/Not dense", integrate);
}

fn health(suite: &mut Suite) {
    // A factor of one, or health would sink to subnormal floats, which can be slow.
    let unit = (Health(100.0), Decay(1.0));
    let world = SharedWorld::new(move || army(unit, UNITS));
    world.time(suite, "decay/for", decay_rows);
    world.time(suite, "decay/for_each", decay_for_each);
    world.time(suite, "decay/Contiguous", decay_tables);

    for units in [100, 1_000, UNITS] {
        let world = SharedWorld::new(move || army(unit, units));
        world.time(suite, &format!("index/iter_mut/{units}"), decay_tables);
        world.time(suite, &format!("index/By index/{units}"), decay_by_index);
    }

    type Total = fn(Query<&Health>) -> Result<f32>;
    let totals: [(_, Total); 2] =
        [("In order", total_in_order), ("In lanes", total_in_lanes)];
    for (series, total) in totals {
        suite.time(
            &format!("total/{series}"),
            || Rig::<f32>::new(army(unit, UNITS), total),
            |rig| assert_eq!(rig.run(), 100.0 * UNITS as f32),
        );
    }
    suite.time(
        "total/Fixed point",
        || Rig::<i64>::new(army(unit, UNITS), total_in_fixed_point),
        |rig| assert_eq!(rig.run(), 100 * 1024 * UNITS as i64),
    );
}
