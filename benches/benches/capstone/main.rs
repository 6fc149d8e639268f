//! The capstone's frame, by stage and by system.

mod rivals;

use benches::{Suite, use_one_thread};
use bevy::{
    ecs::schedule::{MultiThreadedExecutor, SingleThreadedExecutor},
    prelude::*,
    tasks::{ComputeTaskPool, TaskPool},
};
use capstone::{
    army::UNITS,
    bars::BarsUpdated,
    game::{self, GamePlugin, Job},
    stage::Stage,
};

const JOBS: [(&str, fn() -> Job); 4] = [
    ("Movement", game::movement),
    ("Damage", game::damage),
    ("Revival", game::revival),
    ("Bars", game::bars),
];

fn main() {
    // Every core: `TaskPoolPlugin` would keep some for other work.
    ComputeTaskPool::get_or_init(TaskPool::new);
    let suite = &mut Suite::default();
    frames(suite, "frame", |update| {
        update.set_executor(SingleThreadedExecutor::new());
    });
    frames(suite, "threaded", |update| {
        update.set_executor(MultiThreadedExecutor::new());
    });
    for (job, systems) in JOBS {
        for (name, stage) in Stage::TOUR {
            one_job(suite, &format!("system/{job}/{name}"), stage, job, systems);
        }
    }
    for (job, name, systems) in rivals::ALL {
        let id = format!("rivals/{job}, {name}");
        one_job(suite, &id, Stage::IDIOMATIC, job, systems);
    }
}

fn battle(stage: Stage) -> App {
    let mut app = App::new();
    app.add_plugins(GamePlugin {
        units: UNITS,
        stage,
    });
    use_one_thread(&mut app);
    app
}

/// Times each stage on one executor, and the idiomatic one with its rival revivals.
fn frames(suite: &mut Suite, group: &str, set_executor: fn(&mut Schedule)) {
    for (name, stage) in Stage::TOUR {
        frame(suite, &format!("{group}/{name}"), stage, set_executor);
    }
    for (job, name, revival) in rivals::ALL {
        if job == "Revival" && name.starts_with("with") {
            let id = format!("{group}/Idiomatic, {name}");
            frame(suite, &id, Stage::IDIOMATIC, |update| {
                *update = Schedule::new(Update);
                let health = (game::damage(), revival(), game::bars()).chain();
                set_executor(update.add_systems((game::movement(), health)));
            });
        }
    }
}

/// Times `App::update`. The game deals new blows on each one.
fn frame(suite: &mut Suite, id: &str, stage: Stage, configure: impl Fn(&mut Schedule)) {
    suite.time_part(
        id,
        || {
            let mut app = battle(stage);
            app.edit_schedule(Update, &configure).update();
            app
        },
        |app, stopwatch| {
            stopwatch.time(|| app.update());
            check_bars(app.world(), stage);
        },
    );
}

/// Times `systems` in the place of `job`. The other jobs run too, off the clock,
/// so that the changes and the caches are those of a real frame.
fn one_job(suite: &mut Suite, id: &str, stage: Stage, job: &str, systems: fn() -> Job) {
    suite.time_part(
        id,
        || {
            let mut app = battle(stage);
            let schedules = JOBS.map(|(name, usual)| {
                let timed = name == job;
                let mut schedule = Schedule::default();
                schedule
                    .set_executor(SingleThreadedExecutor::new())
                    .add_systems(if timed { systems() } else { usual() })
                    .run(app.world_mut());
                (timed, schedule)
            });
            (app, schedules)
        },
        |(app, schedules), stopwatch| {
            for (timed, schedule) in schedules {
                if *timed {
                    stopwatch.time(|| schedule.run(app.world_mut()));
                } else {
                    schedule.run(app.world_mut());
                }
            }
            check_bars(app.world(), stage);
        },
    );
}

fn check_bars(world: &World, stage: Stage) {
    let updated = world.resource::<BarsUpdated>().0;
    if stage.false_change {
        assert_eq!(updated, UNITS);
    } else {
        // A few blows land on a unit that was already hit.
        assert!((UNITS / 105..=UNITS / 100).contains(&updated));
    }
}
