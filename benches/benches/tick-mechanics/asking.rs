//! Readers that scan ticks.

use benches::{Changes, Rig, Suite};
use bevy::{
    ecs::{component::Mutable, query::Spawned, schedule::SingleThreadedExecutor},
    prelude::*,
};
use tick_mechanics::{
    cost::{SparseHealth, visit, visit_by_ref, visit_populated},
    filters::Either,
    game::{Health, Position},
};

use crate::UNITS;

fn army() -> (World, Vec<Entity>) {
    let mut world = World::new();
    let unit = |_| (Health(100), SparseHealth(100), Position::default());
    let units = world.spawn_batch((0..UNITS).map(unit)).collect();
    (world, units)
}

fn mark<T: Component<Mutability = Mutable>>(world: &mut World, units: &[Entity]) {
    for &unit in units {
        world.get_mut::<T>(unit).unwrap().set_changed();
    }
}

/// Each way to ask, in a world where nothing happens.
pub fn filters(suite: &mut Suite) {
    let readers: [(&str, fn(World) -> Rig<usize>); 5] = [
        ("Changed", |world| {
            Rig::new(world, visit::<Health, Changed<Health>>)
        }),
        ("Added", |world| {
            Rig::new(world, visit::<Health, Added<Health>>)
        }),
        ("Ref and is_changed", |world| Rig::new(world, visit_by_ref)),
        ("Or of two Changed", |world| {
            Rig::new(world, visit::<Health, Either>)
        }),
        ("Spawned", |world| Rig::new(world, visit::<Health, Spawned>)),
    ];
    for (series, reader) in readers {
        suite.time(
            &format!("filters/{series}"),
            || reader(army().0),
            |rig| assert_eq!(rig.run(), 0),
        );
    }
}

pub fn storage(suite: &mut Suite) {
    for percent in [0.0, 1.0, 10.0] {
        stored_in::<Health>(suite, "Table", percent);
        stored_in::<SparseHealth>(suite, "Sparse set", percent);
    }
}

fn stored_in<T: Component<Mutability = Mutable>>(
    suite: &mut Suite,
    series: &str,
    percent: f64,
) {
    suite.time_part(
        &format!("storage/{series}/{percent}%"),
        || {
            let (world, units) = army();
            (
                Rig::new(world, visit::<T, Changed<T>>),
                Changes::new(units, percent),
            )
        },
        |(rig, changes), stopwatch| {
            mark::<T>(&mut rig.world, changes.draw());
            assert_eq!(stopwatch.time(|| rig.run()), changes.count());
        },
    );
}

#[derive(Resource, Default)]
struct Visited(usize);

/// A reader with and without a check for matches before it. One random unit changes.
pub fn gates(suite: &mut Suite) {
    fn record(In(count): In<usize>, mut visited: ResMut<Visited>) {
        visited.0 = count;
    }
    fn reader() -> impl System<In = (), Out = ()> {
        IntoSystem::into_system(visit::<Health, Changed<Health>>.pipe(record))
    }
    let gates: [(&str, fn(&mut Schedule) -> &mut Schedule); 3] = [
        ("Query", |schedule| schedule.add_systems(reader())),
        ("Populated", |schedule| {
            schedule.add_systems(visit_populated.pipe(record))
        }),
        ("run_if and Query", |schedule| {
            schedule.add_systems(reader().run_if(any_match_filter::<Changed<Health>>))
        }),
    ];
    for (series, add_reader) in gates {
        suite.time_part(
            &format!("gates/{series}"),
            || {
                let (mut world, units) = army();
                world.init_resource::<Visited>();
                let mut schedule = Schedule::default();
                add_reader(&mut schedule)
                    .set_executor(SingleThreadedExecutor::new())
                    .run(&mut world);
                (world, schedule, Changes::exactly(units, 1))
            },
            |(world, schedule, changes), stopwatch| {
                world.resource_mut::<Visited>().0 = 0;
                mark::<Health>(world, changes.draw());
                stopwatch.time(|| schedule.run(world));
                assert_eq!(world.resource::<Visited>().0, 1);
            },
        );
    }
}
