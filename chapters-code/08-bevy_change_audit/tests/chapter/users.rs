//! Games as a reader writes them: no harness, and Bevy's own executor and runner.

use bevy::{
    diagnostic::FrameCount,
    ecs::{
        message::MessageUpdateSystems,
        schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel},
    },
    prelude::*,
};
use bevy_change_audit::ChangeAuditPlugin;

use crate::game::{Health, NOTHING, bystander, found, touch, touch_world};

fn play(app: &mut App, frames: u32) -> Vec<String> {
    (0..frames).for_each(|_| app.update());
    found(app)
}

fn bare_app() -> App {
    let mut app = App::new();
    app.add_plugins(ChangeAuditPlugin::<Health>::default());
    app.world_mut().spawn(Health(100));
    // Otherwise the first system shares the spawn's tick, and its mark cannot be seen.
    app.world_mut().increment_change_tick();
    app
}

#[test]
fn a_lone_exclusive_system_is_named_in_any_schedule() {
    for (schedule, expected) in [
        (Startup.intern(), "1 redundant touch_world"),
        (First.intern(), "5 redundant touch_world"),
        (Update.intern(), "5 redundant touch_world"),
    ] {
        let mut app = bare_app();
        app.add_systems(schedule, touch_world.before(MessageUpdateSystems));
        assert_eq!(play(&mut app, 5), [expected]);
    }
}

#[test]
fn the_first_system_of_a_frame_is_not_blamed_for_commands_left_before_it() {
    let mut app = bare_app();
    app.add_systems(Startup, |_: &mut World| {});
    app.world_mut().commands().queue(touch_world);
    assert_eq!(play(&mut app, 1), ["1 redundant unknown"]);
}

#[test]
fn a_generic_system_is_not_taken_for_one_of_bevys_runners() {
    fn leave_and_run<Clock: Default + Send + Sync + 'static>(world: &mut World) {
        assert!(world.contains_resource::<Time<Clock>>());
        world.commands().queue(touch_world);
        world.run_schedule(FixedUpdate);
    }
    let mut app = bare_app();
    app.init_resource::<Time<Fixed>>()
        .add_systems(FixedUpdate, |_: &mut World| {})
        .add_systems(Update, leave_and_run::<Fixed>);
    assert_eq!(play(&mut app, 3), ["3 redundant unknown"]);
}

#[test]
fn a_parallel_writer_is_counted_exactly_among_other_plugins() {
    fn in_parallel(mut units: Query<&mut Health>) {
        units.par_iter_mut().for_each(|mut health| health.0 = 100);
    }
    let mut app = App::new();
    app.add_systems(Update, (in_parallel, bystander))
        .add_plugins((ChangeAuditPlugin::<Health>::default(), MinimalPlugins));
    app.world_mut().spawn_batch(vec![Health(100); 1_000]);
    assert_eq!(play(&mut app, 3), ["3000 redundant in_parallel"]);
}

#[test]
fn ordering_by_name_and_ambiguity_detection_work_as_before() {
    let mut app = bare_app();
    app.add_systems(Update, (touch, bystander.before(touch)))
        .edit_schedule(Update, |schedule| {
            schedule.set_build_settings(ScheduleBuildSettings {
                ambiguity_detection: LogLevel::Error,
                ..default()
            });
        });
    assert_eq!(play(&mut app, 1), ["1 redundant touch"]);
    app.add_systems(Update, touch_world.after(touch));
    assert_eq!(
        play(&mut app, 1),
        ["2 redundant touch", "1 redundant touch_world"]
    );
}

#[test]
fn bevys_runner_logs_the_table_once_and_returns_the_exit_code() {
    fn quit(frames: Res<FrameCount>, mut exit: MessageWriter<AppExit>) {
        if frames.0 == 3 {
            exit.write(AppExit::from_code(7));
        }
    }
    let log = harness::capture(|| {
        let mut app = bare_app();
        app.add_plugins(MinimalPlugins)
            .add_systems(Update, (touch, quit));
        assert_eq!(app.run(), AppExit::from_code(7));
    });
    assert_eq!(log.count("change audit"), 1);
    assert_eq!(log.count("4        1  redundant  Health  `touch`"), 1);
}

#[test]
fn a_bare_schedule_is_found_on_the_next_frame_as_unknown() {
    let mut app = bare_app();
    app.update();
    let mut schedule = Schedule::default();
    schedule.add_systems(touch);
    schedule.run(app.world_mut());
    assert_eq!(found(&app), NOTHING);
    assert_eq!(play(&mut app, 1), ["1 redundant unknown"]);
}
