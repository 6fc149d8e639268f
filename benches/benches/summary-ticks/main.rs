//! Summary ticks and parallel contiguous queries, on `bevy_ecs` 0.20.

use std::iter::repeat_n;

use benches::{Changes, Suite};
use summary_ticks::{
    bevy_ecs::{prelude::*, system::BoxedSystem},
    bevy_tasks::{ComputeTaskPool, TaskPool},
    components::{Health, InCombat, PlainHealth, Points},
    parallel::{heal, roots, update_in_parallel, update_in_turn},
    readers::{by_filter, by_filter_for_each, by_summary},
    writers::{heal_for, heal_for_each, heal_tables},
};

const UNITS: usize = 100_000;
const FIGHTERS: usize = 1_000;

fn main() {
    let suite = &mut Suite::default();
    for units in [100, 1_000, 10_000, UNITS, 1_000_000] {
        let id = |series| format!("idle/{series}/{units}");
        repeat(
            suite,
            &id("Changed"),
            Health(100),
            units,
            by_filter::<Health>,
        );
        repeat(
            suite,
            &id("Changed, for_each"),
            Health(100),
            units,
            by_filter_for_each::<Health>,
        );
        repeat(
            suite,
            &id("Summary"),
            Health(100),
            units,
            by_summary::<Health>,
        );
    }
    repeat(
        suite,
        "filter/With the attribute",
        Health(100),
        UNITS,
        by_filter::<Health>,
    );
    repeat(
        suite,
        "filter/Without",
        PlainHealth(100),
        UNITS,
        by_filter::<PlainHealth>,
    );

    for hits in [0, 1, 100, 10_000, UNITS] {
        let id = |series| format!("hits/{series}/{hits}");
        let crowd = || army(Health(100), UNITS);
        after_hits(suite, &id("Changed"), crowd, hits, by_filter::<Health>);
        after_hits(suite, &id("Summary"), crowd, hits, by_summary::<Health>);
    }
    hot_and_cold(suite);
    writers(suite, "Without", PlainHealth(100));
    writers(suite, "With summary", Health(100));

    ComputeTaskPool::get_or_init(TaskPool::default);
    for units in [1_000, 10_000, 100_000, 1_000_000, 4_000_000] {
        threads(suite, "light", units, heal);
    }
    for units in [100, 1_000, 10_000, 100_000] {
        threads(suite, "heavy", units, roots);
    }
}

/// A world, and the units in it that may be hit.
type Army = (World, Vec<Entity>);

fn army(health: impl Points + Copy, units: usize) -> Army {
    let mut world = World::new();
    let entities = world.spawn_batch(repeat_n(health, units)).collect();
    (world, entities)
}

/// Stands in for `benches::Rig`, whose types are those of Bevy 0.19.
fn runner<Out: 'static, M>(
    world: &mut World,
    system: impl IntoSystem<(), Out, M>,
) -> Box<dyn FnMut(&mut World) -> Out> {
    let mut system: BoxedSystem<(), Out> = Box::new(IntoSystem::into_system(system));
    system.initialize(world);
    let mut run = move |world: &mut World| system.run((), world).unwrap();
    run(world);
    Box::new(run)
}

fn repeat<Out: Default + PartialEq + 'static, M>(
    suite: &mut Suite,
    id: &str,
    health: impl Points + Copy,
    units: usize,
    system: impl IntoSystem<(), Out, M> + Copy,
) {
    suite.time(
        id,
        || {
            let (mut world, _) = army(health, units);
            (runner(&mut world, system), world)
        },
        // A reader visits no rows, and a writer returns nothing.
        |(run, world)| assert!(run(world) == Out::default()),
    );
}

fn hit<T: Points>(world: &mut World, units: &[Entity]) {
    for &unit in units {
        *world.get_mut::<T>(unit).unwrap().points() ^= 1;
    }
}

fn changes(units: Vec<Entity>, count: usize) -> Changes<Entity> {
    let percent = 100.0 * count as f64 / units.len() as f64;
    Changes::new(units, percent)
}

fn after_hits<M>(
    suite: &mut Suite,
    id: &str,
    army: impl Fn() -> Army,
    hits: usize,
    reader: impl IntoSystem<(), usize, M> + Copy,
) {
    suite.time_part(
        id,
        || {
            let (mut world, units) = army();
            (runner(&mut world, reader), world, changes(units, hits))
        },
        |(run, world, changes), stopwatch| {
            hit::<Health>(world, changes.draw());
            assert_eq!(stopwatch.time(|| run(world)), hits);
        },
    );
}

/// Every hundredth unit is a fighter, and only fighters are hit.
fn hot_and_cold(suite: &mut Suite) {
    let mixed = || {
        let (world, units) = army(Health(100), UNITS);
        (
            world,
            Vec::from_iter(units.into_iter().step_by(UNITS / FIGHTERS)),
        )
    };
    let split = || {
        let (mut world, fighters) = mixed();
        world.insert_batch(fighters.iter().map(|&unit| (unit, InCombat)));
        (world, fighters)
    };
    after_hits(
        suite,
        "split/Changed, two tables",
        split,
        100,
        by_filter::<Health>,
    );
    after_hits(
        suite,
        "split/Summary, one table",
        mixed,
        100,
        by_summary::<Health>,
    );
    after_hits(
        suite,
        "split/Summary, two tables",
        split,
        100,
        by_summary::<Health>,
    );

    suite.time("move/In and out", mixed, |(world, fighters)| {
        for &unit in &*fighters {
            world.entity_mut(unit).insert(InCombat);
        }
        for &unit in &*fighters {
            world.entity_mut(unit).remove::<InCombat>();
        }
    });
}

fn writers<T: Points + Copy>(suite: &mut Suite, series: &str, health: T) {
    let id = |style| format!("write/{series}/{style}");
    repeat(suite, &id("for"), health, UNITS, heal_for::<T>);
    repeat(suite, &id("for_each"), health, UNITS, heal_for_each::<T>);
    repeat::<(), _>(suite, &id("Contiguous"), health, UNITS, heal_tables::<T>);
    suite.time(
        &id("World::get_mut"),
        || army(health, UNITS),
        |(world, units)| hit::<T>(world, units),
    );
}

fn threads(suite: &mut Suite, group: &str, units: usize, work: fn(&mut [Health])) {
    let id = |series| format!("{group}/{series}/{units}");
    let in_turn = move |mut units: Query<&mut Health>| update_in_turn(&mut units, work);
    let in_parallel =
        move |mut units: Query<&mut Health>| update_in_parallel(&mut units, work);
    repeat::<(), _>(suite, &id("One thread"), Health(0), units, in_turn);
    repeat::<(), _>(suite, &id("Task pool"), Health(0), units, in_parallel);
}
