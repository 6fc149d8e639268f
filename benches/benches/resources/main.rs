//! Where to check a resource, and how finely to split it. Each times a whole schedule.

use benches::Suite;
use bevy::{
    ecs::schedule::{MultiThreadedExecutor, SingleThreadedExecutor},
    prelude::*,
};
use resources::{
    bars::{Bar, BarWidth, Health},
    cost::{Check, Layout, Reactions},
    settings::{Settings, Volume},
};

const CHECKS: [(&str, Check); 3] = [
    ("Check inside", Check::Inside),
    ("Condition on each", Check::OnEach),
    ("Shared condition", Check::Shared),
];

const EXECUTORS: [(&str, fn(&mut Schedule)); 2] = [
    ("multi", |schedule| {
        schedule.set_executor(MultiThreadedExecutor::new());
    }),
    ("single", |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    }),
];

fn main() {
    let suite = &mut Suite::default();
    for (executor, set_executor) in EXECUTORS {
        for (series, check) in CHECKS {
            for systems in [1, 10, 100] {
                let id = format!("idle-{executor}/{series}/{systems}");
                frame(suite, &id, set_executor, check, systems, false);
            }
            let id = format!("busy-{executor}/{series}");
            frame(suite, &id, set_executor, check, 100, true);
        }
    }
    for units in [100, 10_000, 100_000] {
        fade(suite, "One resource", Layout::Together, units);
        fade(suite, "Split", Layout::Split, units);
        fade(suite, "Copied out", Layout::Copied, units);
    }
}

/// Times a frame of `systems` readers, after a write or after none.
fn frame(
    suite: &mut Suite,
    id: &str,
    set_executor: fn(&mut Schedule),
    check: Check,
    systems: usize,
    write: bool,
) {
    let run = |(world, schedule): &mut (World, Schedule)| {
        if write {
            world.resource_mut::<BarWidth>().set_changed();
        }
        schedule.run(world);
    };
    let setup = || {
        let mut world = World::new();
        world.init_resource::<BarWidth>();
        world.init_resource::<Reactions>();
        let mut schedule = check.schedule(systems);
        set_executor(&mut schedule);
        let mut state = (world, schedule);
        // The first run, then a frame like the timed ones.
        for expected in [systems, if write { systems } else { 0 }] {
            run(&mut state);
            assert_eq!(state.0.resource::<Reactions>().take(), expected);
        }
        state
    };
    suite.time(id, setup, run);
}

/// Times a frame in which the volume changes and the bar width does not.
fn fade(suite: &mut Suite, series: &str, layout: Layout, units: usize) {
    let setup = || {
        let mut world = World::new();
        world.init_resource::<Settings>();
        world.init_resource::<Volume>();
        world.init_resource::<BarWidth>();
        world.spawn_batch((0..units).map(|_| (Health(100), Bar::default())));
        let mut schedule = Schedule::default();
        schedule
            .set_executor(SingleThreadedExecutor::new())
            .add_systems(layout.systems())
            .run(&mut world);

        world.clear_trackers();
        schedule.run(&mut world);
        let mut resized = world.query_filtered::<(), Changed<Bar>>();
        let together = matches!(layout, Layout::Together);
        assert_eq!(
            resized.iter(&world).count(),
            if together { units } else { 0 }
        );
        (world, schedule)
    };
    suite.time(
        &format!("fade/{series}/{units}"),
        setup,
        |(world, schedule)| {
            schedule.run(world);
        },
    );
}
