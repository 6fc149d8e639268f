//! Schedules that nest, repeat, arrive late or run for a very long time.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*, state::app::StatesPlugin};
use bevy_change_audit::ChangeAuditPlugin;
use harness::{FRAME_TIME, RunFrames, advance_ticks, fast_forward};

use crate::game::{Health, NOTHING, audit, bystander, found, game, touch, touch_world};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Turn;

fn take_turn(world: &mut World) {
    world.run_schedule(Turn);
}

fn schedules_blamed(app: &App) -> Vec<String> {
    let findings = audit(app).findings();
    findings
        .map(|it| format!("{:?}", it.schedule.unwrap()))
        .collect()
}

#[test]
fn every_fixed_step_counts() {
    let (mut app, _) = game();
    app.insert_resource(Time::<Fixed>::from_duration(FRAME_TIME / 4))
        .add_systems(FixedUpdate, (touch, bystander).chain())
        .run_frames(3);
    // No time passes on the first frame.
    assert_eq!(found(&app), ["8 redundant touch"]);
    assert_eq!(schedules_blamed(&app), ["FixedUpdate"]);
}

#[test]
fn state_transitions_and_nested_schedules_are_watched() {
    #[derive(States, Clone, Debug, Default, PartialEq, Eq, Hash)]
    enum Screen {
        #[default]
        Menu,
        Battle,
    }
    let (mut app, _) = game();
    app.add_plugins(StatesPlugin)
        .init_state::<Screen>()
        .add_systems(OnEnter(Screen::Battle), touch_world)
        .add_systems(Turn, touch)
        .add_systems(Update, take_turn)
        .add_systems(Last, |mut next: ResMut<NextState<Screen>>| {
            next.set(Screen::Battle)
        })
        .run_frames(2);
    assert_eq!(
        found(&app),
        ["2 redundant touch", "1 redundant touch_world"]
    );
    assert_eq!(schedules_blamed(&app), ["Turn", "OnEnter(Battle)"]);
}

#[test]
fn commands_left_for_a_nested_schedule_do_not_fall_on_its_exclusive_system() {
    fn leave_and_run(world: &mut World) {
        world.commands().queue(touch_world);
        take_turn(world);
    }
    let by_command = |mut commands: Commands| commands.queue(leave_and_run);
    let (mut app, _) = game();
    app.add_systems(Turn, |_: &mut World| {})
        .add_systems(Update, leave_and_run)
        .add_systems(Last, by_command);
    assert_eq!(found(app.run_frames(3)), ["6 redundant unknown"]);
}

#[test]
fn a_schedule_that_is_made_and_run_in_one_step_is_watched_from_its_next_run() {
    let make_and_run = |world: &mut World| {
        world.resource_mut::<Schedules>().add_systems(Turn, touch);
        take_turn(world);
    };
    let (mut app, _) = game();
    app.add_systems(PreUpdate, make_and_run.run_if(run_once))
        .add_systems(Update, take_turn);
    app.run_frames(2);
    assert_eq!(found(&app), ["2 redundant touch", "1 redundant unknown"]);
}

#[test]
fn systems_and_schedules_that_arrive_later_are_watched() {
    let (mut app, _) = game();
    app.add_systems(Update, bystander).run_frames(1);
    app.add_systems(Update, touch).run_frames(1);
    assert_eq!(found(&app), ["1 redundant touch"]);

    app.add_schedule(Schedule::new(Update))
        .add_systems(Update, touch)
        .run_frames(1);
    assert_eq!(found(&app), ["2 redundant touch"]);
}

#[test]
fn the_plugin_can_join_a_running_app() {
    let mut app = App::new();
    app.world_mut().spawn(Health(100));
    app.add_systems(Update, touch).update();
    app.add_plugins(ChangeAuditPlugin::<Health>::default())
        .update();
    assert_eq!(found(&app), ["1 redundant touch"]);
}

#[test]
fn writers_with_disjoint_filters_stay_free_of_conflict() {
    let named = |_: Query<&mut Health, With<Name>>| {};
    let nameless = |_: Query<&mut Health, Without<Name>>| {};
    let (mut app, _) = game();
    app.add_systems(Update, (named, nameless)).run_frames(1);
    assert_eq!(conflicts(&app), 0);

    // The wrapper must not lose a system's access either.
    app.add_systems(Update, touch).run_frames(1);
    assert_eq!(conflicts(&app), 2);
}

fn conflicts(app: &App) -> usize {
    app.get_schedule(Update)
        .unwrap()
        .graph()
        .conflicting_systems()
        .len()
}

#[test]
fn clamping_old_ticks_is_not_a_write() {
    let (mut app, unit) = game();
    app.add_systems(Update, bystander).run_frames(1);
    let tick = |app: &App| {
        app.world()
            .entity(unit)
            .get_change_ticks::<Health>()
            .unwrap()
    };
    let before = tick(&app).changed;
    for _ in 0..12 {
        advance_ticks(app.world_mut(), 520_000_000);
        app.run_frames(1);
    }
    assert_ne!(tick(&app).changed, before);
    assert_eq!(found(&app), NOTHING);

    app.add_systems(Update, touch).run_frames(2);
    assert_eq!(found(&app), ["2 redundant touch"]);
}

#[test]
fn counts_stay_exact_while_the_tick_wraps() {
    let (mut app, _) = game();
    app.add_systems(Update, (touch, bystander).chain());
    let until_wrap = u32::MAX - app.world_mut().change_tick().get();
    fast_forward(app.world_mut(), (until_wrap - 50).into());
    app.run_frames(20);
    assert!(app.world_mut().change_tick().get() < 1_000);
    assert_eq!(found(&app), ["20 redundant touch"]);
}
