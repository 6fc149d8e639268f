//! Schedules that nest, repeat, arrive late or run for a very long time.

use bevy::{
    app::AppLabel,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
    state::app::StatesPlugin,
};
use bevy_change_audit::{ChangeAudit, ChangeAuditPlugin};
use harness::{FRAME_TIME, RunFrames, advance_ticks, fast_forward};

use crate::game::{
    Health, NOTHING, audit, bystander, found, game, leads, touch, touch_world,
};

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

#[test]
fn an_exclusive_system_that_writes_and_then_runs_a_schedule_is_the_lead() {
    fn write_and_run(world: &mut World) {
        touch_world(world);
        take_turn(world);
    }
    for (mut app, _) in [game(), crate::game::game_with(ChangeAuditPlugin::all())] {
        app.add_systems(Turn, bystander)
            .add_systems(Update, write_and_run)
            .run_frames(3);
        assert_eq!(leads(&app), ["write_and_run"]);
        assert_eq!(found(&app).len(), 1);
    }
}

#[test]
fn joining_a_running_app_keeps_the_order_of_unordered_systems() {
    #[derive(Resource, Default)]
    struct Order(Vec<usize>);
    #[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
    struct Slot(usize);

    for seed in 0..60 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut app = harness::app();
        app.init_resource::<Order>();
        for index in 0..8 {
            let system = move |mut order: ResMut<Order>, mut commands: Commands| {
                order.0.push(index);
                commands.queue(move |world: &mut World| {
                    world.resource_mut::<Order>().0.push(100 + index);
                });
            };
            let mut system = system.in_set(Slot(index));
            if index > 0 && rng.u8(..3) == 0 {
                system = system.after(Slot(rng.usize(..index)));
            }
            app.add_systems(Update, system);
        }
        // `run_frames` would finish the plugins, and then no more can be added.
        app.edit_schedule(Update, |it| {
            _ = it.set_executor(SingleThreadedExecutor::new())
        });
        let order = |app: &mut App| {
            app.update();
            std::mem::take(&mut app.world_mut().resource_mut::<Order>().0)
        };
        let before = order(&mut app);
        app.add_plugins(ChangeAuditPlugin::all());
        assert_eq!(order(&mut app), before, "seed {seed}");
    }
}

#[test]
fn a_sub_app_is_watched_whenever_the_plugin_is_added() {
    #[derive(AppLabel, Clone, Debug, PartialEq, Eq, Hash)]
    struct Server;

    let mut server = SubApp::new();
    server.add_plugins(ChangeAuditPlugin::<Health>::default());
    server.update_schedule = Some(Turn.intern());
    server.add_systems(Turn, (touch, bystander));
    server.world_mut().spawn(Health(100));
    server.world_mut().increment_change_tick();
    let mut app = harness::app();
    app.insert_sub_app(Server, server);
    app.run_frames(3);

    let audit = app.sub_app(Server).world().resource::<ChangeAudit>();
    let finding = audit.redundant().next().unwrap();
    assert_eq!((finding.count, finding.frames), (3, 3));
    assert!(finding.system().unwrap().ends_with("touch"));
}

#[test]
fn an_update_schedule_of_your_own_is_watched() {
    let mut app = App::new();
    app.main_mut().update_schedule = Some(Turn.intern());
    app.add_plugins(ChangeAuditPlugin::all())
        .register_type::<Health>()
        .add_systems(Turn, (touch, bystander).chain());
    app.world_mut().spawn(Health(100));
    app.world_mut().increment_change_tick();
    (0..4).for_each(|_| app.update());
    assert_eq!(found(&app), ["3 redundant touch"]);
}
