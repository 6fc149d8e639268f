//! What order costs on the default, multi-threaded executor.

use benches::Suite;
use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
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
