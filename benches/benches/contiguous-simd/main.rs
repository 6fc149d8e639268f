//! Contiguous queries against ordinary ones, and against no ECS at all.

use std::{hint::black_box, iter::repeat_n};

use benches::{Rig, Suite};
use bevy::{ecs::bundle::NoBundleEffect, prelude::*};
use bytemuck::{cast_slice, cast_slice_mut};
use contiguous_simd::{
    Position, Velocity,
    components::{Decay, Health, Stunned},
    health::{decay_by_index, decay_for_each, decay_rows, decay_tables},
    integrate, integrate_untracked,
    kernels::add_flat,
    movement::integrate_flat,
    published::{self, dispatched},
    total::{total_in_lanes, total_in_order},
};
use fearless_simd::{Level, dispatch};

const UNITS: usize = 10_000;
const MOVER: (Position, Velocity) = (Position(Vec3::X), Velocity(Vec3::X));

fn main() {
    let suite = &mut Suite::default();
    for units in [1_000, UNITS, 100_000, 1_000_000, 4_000_000] {
        movement(suite, units);
    }
    let world = || army(MOVER, UNITS);
    time(suite, "steps/for_each", world, published::for_each);
    time(suite, "steps/Contiguous", world, published::contiguous);
    time(suite, "steps/Flat slices", world, integrate_flat);
    time(suite, "steps/Flat slices, dispatched", world, integrate);
    time(suite, "fallback/Dense", world, integrate);
    time(suite, "fallback/Not dense", not_dense, integrate);

    for rows in [1, 4, 16, 100, 1_000, UNITS] {
        let world = || fragmented(UNITS / rows);
        time(
            suite,
            &format!("tables/Normal/{rows}"),
            world,
            published::normal,
        );
        time(suite, &format!("tables/integrate/{rows}"), world, integrate);
    }
    health(suite);
}

fn time<M>(
    suite: &mut Suite,
    id: &str,
    world: impl Fn() -> World,
    system: impl IntoSystem<(), (), M> + Copy,
) {
    suite.time(id, || Rig::new(world(), system), Rig::run);
}

fn army(unit: impl Bundle<Effect: NoBundleEffect> + Clone, units: usize) -> World {
    let mut world = World::new();
    world.spawn_batch(repeat_n(unit, units));
    world
}

fn movement(suite: &mut Suite, units: usize) {
    let id = |series| format!("move/{series}/{units}");
    let world = || army(MOVER, units);
    time(suite, &id("Normal"), world, published::normal);
    time(suite, &id("Normal, dispatched"), world, dispatched::normal);
    time(suite, &id("Contiguous"), world, published::contiguous);
    time(
        suite,
        &id("Contiguous, dispatched"),
        world,
        dispatched::contiguous,
    );
    time(suite, &id("Bypassed"), world, published::bypassed);
    time(
        suite,
        &id("Bypassed, dispatched"),
        world,
        dispatched::bypassed,
    );
    time(suite, &id("integrate"), world, integrate);
    time(
        suite,
        &id("integrate_untracked"),
        world,
        integrate_untracked,
    );
    suite.time(
        &id("Plain Vec"),
        || (vec![Vec3::X; units], vec![Vec3::X; units]),
        |columns| {
            let (positions, velocities) = black_box(columns);
            dispatch!(Level::new(), _ => {
                add_flat(cast_slice_mut(positions), cast_slice(velocities));
            });
        },
    );
}

fn health(suite: &mut Suite) {
    // A factor of one, or health would sink to subnormal floats, which can be slow.
    let unit = (Health(100.0), Decay(1.0));
    let world = || army(unit, UNITS);
    time(suite, "decay/for", world, decay_rows);
    time(suite, "decay/for_each", world, decay_for_each);
    time(suite, "decay/Contiguous", world, decay_tables);

    for units in [100, 1_000, UNITS] {
        let world = || army(unit, units);
        time(
            suite,
            &format!("index/iter_mut/{units}"),
            world,
            decay_tables,
        );
        time(
            suite,
            &format!("index/By index/{units}"),
            world,
            decay_by_index,
        );
    }

    type Total = fn(Query<&Health>) -> Result<f32>;
    let totals: [(_, Total); 2] =
        [("In order", total_in_order), ("In lanes", total_in_lanes)];
    for (series, total) in totals {
        suite.time(
            &format!("total/{series}"),
            || Rig::<f32>::new(world(), total),
            |rig| assert_eq!(rig.run(), 100.0 * UNITS as f32),
        );
    }
}

fn not_dense() -> World {
    let mut world = army(MOVER, UNITS);
    world.register_disabling_component::<Stunned>();
    world
}

/// Gives each unit the tags that spell its table's number in binary.
fn fragmented(tables: usize) -> World {
    #[derive(Component)]
    struct Tag<const BIT: usize>;

    let mut world = World::new();
    for row in 0..UNITS {
        let mut unit = world.spawn(MOVER);
        macro_rules! tag {
            ($($bit:literal)*) => {
                $(if (row % tables) >> $bit & 1 == 1 {
                    unit.insert(Tag::<$bit>);
                })*
            };
        }
        tag!(0 1 2 3 4 5 6 7 8 9 10 11 12 13);
    }
    let mut units = world.query::<&Position>();
    assert_eq!(units.contiguous_iter(&world).unwrap().count(), tables);
    world
}
