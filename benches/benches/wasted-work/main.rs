//! `Query<&Health>` against `Changed<Health>`.

use benches::{Changes, Rig, Suite};
use bevy::prelude::*;
use wasted_work::{
    bars::{Health, HealthBars, update_changed_bars, update_every_bar},
    cost::visit,
};

const UNITS: usize = 100_000;
const PERCENTS: [f64; 7] = [0.0, 1.0, 10.0, 25.0, 50.0, 75.0, 100.0];

fn main() {
    let suite = &mut Suite::default();
    for percent in PERCENTS {
        bars(suite, "No filter", percent, update_every_bar);
        bars(suite, "Changed", percent, update_changed_bars);
    }
    for percent in PERCENTS {
        both::<0>(suite, "fraction", &format!("{percent}%"), UNITS, percent);
    }
    for units in [100, 1_000, 10_000, 100_000, 1_000_000] {
        both::<0>(suite, "idle", &units.to_string(), units, 0.0);
    }
    by_work::<0>(suite);
    by_work::<1>(suite);
    by_work::<2>(suite);
    by_work::<4>(suite);
    by_work::<8>(suite);
    by_work::<16>(suite);
    patterns(suite);
}

fn army(units: usize) -> (World, Vec<Entity>) {
    let mut world = World::new();
    world.init_resource::<HealthBars>();
    let bundles = (0..units).map(|_| (Name::new("unit"), Health(100)));
    let entities = world.spawn_batch(bundles).collect();
    (world, entities)
}

fn hit(world: &mut World, units: &[Entity]) {
    for &unit in units {
        world.get_mut::<Health>(unit).unwrap().0 ^= 1;
    }
}

fn bars<M>(
    suite: &mut Suite,
    series: &str,
    percent: f64,
    system: impl IntoSystem<(), (), M> + Copy,
) {
    suite.time_part(
        &format!("bars/{series}/{percent}%"),
        || {
            let (world, entities) = army(UNITS);
            (Rig::new(world, system), Changes::new(entities, percent))
        },
        |(rig, changes), stopwatch| {
            let units = changes.draw();
            hit(&mut rig.world, units);
            stopwatch.time(|| rig.run());
            let bars = rig.world.resource::<HealthBars>();
            for unit in units {
                assert_eq!(
                    bars[unit],
                    rig.world.get::<Health>(*unit).unwrap().bar_length()
                );
            }
        },
    );
}

fn by_work<const STEPS: u32>(suite: &mut Suite) {
    both::<STEPS>(suite, "work", &STEPS.to_string(), UNITS, 50.0);
}

/// Times `visit` with and without the filter.
fn both<const STEPS: u32>(
    suite: &mut Suite,
    group: &str,
    x: &str,
    units: usize,
    percent: f64,
) {
    for (series, filtered) in [("No filter", false), ("Changed", true)] {
        suite.time_part(
            &format!("{group}/{series}/{x}"),
            || {
                let (world, entities) = army(units);
                let rig = if filtered {
                    Rig::new(world, visit::<Changed<Health>, STEPS>)
                } else {
                    Rig::new(world, visit::<(), STEPS>)
                };
                (rig, Changes::new(entities, percent))
            },
            |(rig, changes), stopwatch| {
                hit(&mut rig.world, changes.draw());
                let visited = stopwatch.time(|| rig.run());
                assert_eq!(visited, if filtered { changes.count() } else { units });
            },
        );
    }
}

/// Half of the rows each time. Only the branch predictor can tell these apart:
/// alternate rows touch as many cache lines as random ones.
fn patterns(suite: &mut Suite) {
    type Pick = fn(&[Entity]) -> Vec<Entity>;
    let picks: [(&str, Pick); 3] = [
        ("First half", |all| all[..UNITS / 2].to_vec()),
        ("Alternate rows", |all| {
            all.iter().step_by(2).copied().collect()
        }),
        ("Random half", |all| {
            let mut half = fastrand::choose_multiple(all.iter().copied(), UNITS / 2);
            half.sort_by_key(|unit| unit.index_u32());
            half
        }),
    ];
    for (series, pick) in picks {
        suite.time_part(
            &format!("pattern/{series}"),
            || {
                let (world, entities) = army(UNITS);
                (Rig::new(world, visit::<Changed<Health>, 0>), entities)
            },
            |(rig, entities), stopwatch| {
                hit(&mut rig.world, &pick(entities));
                assert_eq!(stopwatch.time(|| rig.run()), UNITS / 2);
            },
        );
    }
}
