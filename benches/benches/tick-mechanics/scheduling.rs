//! What the executor charges for order, and for readers that have nothing to do.

use std::hint::black_box;

use benches::Suite;
use bevy::{
    ecs::{
        schedule::{MultiThreadedExecutor, ScheduleConfigs, SingleThreadedExecutor},
        system::ScheduleSystem,
    },
    prelude::*,
};
use tick_mechanics::{
    cost::{visit, visit_populated},
    game::Health,
};

type Systems = ScheduleConfigs<ScheduleSystem>;

/// Ten systems that could queue commands and do not, so only the schedule is timed.
pub fn sync_points(suite: &mut Suite) {
    fn idle(_: Commands) {}
    let orders: [(&str, fn(Systems) -> Systems, usize); 3] = [
        ("No order", |systems| systems, 0),
        ("chain_ignore_deferred", Systems::chain_ignore_deferred, 0),
        ("chain", Systems::chain, 9),
    ];
    for (series, order, sync_points) in orders {
        suite.time(
            &format!("order/{series}"),
            || {
                let ten = (idle, idle, idle, idle, idle, idle, idle, idle, idle, idle);
                let (mut world, mut schedule) = (World::new(), Schedule::default());
                schedule
                    .add_systems(order(ten.into_configs()))
                    .run(&mut world);
                assert_eq!(schedule.systems_len(), 10 + sync_points);
                (world, schedule)
            },
            |(world, schedule)| schedule.run(world),
        );
    }
}

/// A schedule of 100 readers, with and without a gate, when nothing has changed.
pub fn idle_readers(suite: &mut Suite) {
    fn plain(units: Query<&Health, Changed<Health>>) {
        black_box(visit(units));
    }
    fn populated(units: Populated<&Health, Changed<Health>>) {
        black_box(visit_populated(units));
    }
    let readers: [(&str, fn() -> Systems); 3] = [
        ("No gate", || plain.into_configs()),
        ("Populated", || populated.into_configs()),
        ("any_match_filter", || {
            plain.run_if(any_match_filter::<Changed<Health>>)
        }),
    ];
    for executor in ["multi", "single"] {
        for (series, reader) in readers {
            for units in [10, 1_000, 100_000] {
                let setup = || {
                    let (mut world, mut schedule) = (World::new(), Schedule::default());
                    world.spawn_batch(vec![Health(100); units]);
                    match executor {
                        "multi" => schedule.set_executor(MultiThreadedExecutor::new()),
                        _ => schedule.set_executor(SingleThreadedExecutor::new()),
                    };
                    for _ in 0..100 {
                        schedule.add_systems(reader());
                    }
                    schedule.run(&mut world);
                    (world, schedule)
                };
                let id = format!("idle-{executor}/{series}/{units}");
                suite.time(&id, setup, |(world, schedule)| schedule.run(world));
            }
        }
    }
}
