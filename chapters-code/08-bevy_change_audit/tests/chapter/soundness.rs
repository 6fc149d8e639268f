//! Safe code that aims at the library's `unsafe`. CI runs these under valgrind.

use bevy::{
    ecs::schedule::{MultiThreadedExecutor, ScheduleLabel, SystemWithAccess},
    prelude::*,
    reflect::{GetTypeRegistration, ReflectFromPtr},
};
use bevy_change_audit::{ChangeAudit, ChangeAuditPlugin};
use harness::RunFrames;

use crate::{
    game::{NOTHING, audit, verdicts},
    reports::panic_message,
};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Turn;

/// Follows a pointer when it is read, so reading anything else as one is noticed.
#[derive(Component, Clone, PartialEq, Reflect)]
struct Label(String);

#[derive(Component, Clone, Reflect)]
struct Junk<const N: usize>([usize; 3]);

fn relabel(mut labels: Query<&mut Label>, _: Commands) {
    labels.iter_mut().for_each(|mut it| it.0 = "knight".into());
}

fn audited() -> App {
    let mut app = App::new();
    app.register_type::<Label>().add_plugins((
        ChangeAuditPlugin::<Label>::default(),
        ChangeAuditPlugin::all(),
    ));
    app.world_mut().spawn(Label("knight".into()));
    app
}

/// A world in which the id that `app` has for `Label` belongs to junk.
fn other_world(app: &App) -> World {
    let id = app.world().component_id::<Label>().unwrap();
    let mut world = World::new();
    world.init_resource::<Schedules>();
    macro_rules! pad {
        ($($n:literal)*) => { $(world.spawn(Junk::<$n>([8; 3]));)* };
    }
    pad!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23);
    assert!(world.components().get_name(id).unwrap().contains("Junk"));
    world
}

fn take_turn_schedule(app: &mut App) -> Schedule {
    app.world_mut()
        .resource_mut::<Schedules>()
        .remove(Turn)
        .unwrap()
}

#[test]
fn a_schedule_that_has_not_run_can_be_run_on_another_world() {
    let mut app = audited();
    app.add_systems(Turn, (relabel, |_: &mut World| {}))
        .update();
    let mut world = other_world(&app);
    let unit = world.spawn(Label("goblin".into())).id();
    take_turn_schedule(&mut app).run(&mut world);
    assert_eq!(world.get::<Label>(unit).unwrap().0, "knight");
    assert_eq!(verdicts(&app), NOTHING);
}

#[test]
fn a_schedule_that_has_run_is_left_to_bevys_own_check_on_another_world() {
    let mut app = audited();
    app.add_systems(Turn, relabel)
        .run_frames(1)
        .world_mut()
        .run_schedule(Turn);
    let (mut world, mut schedule) = (other_world(&app), take_turn_schedule(&mut app));
    let message = panic_message(|| schedule.run(&mut world));
    assert!(message.contains("mismatched World"), "{message}");
}

#[test]
fn a_wrapped_system_cannot_be_initialised_in_another_world() {
    use bevy::ecs::schedule::Systems;

    // A build pass is the one place where safe code can get hold of a wrapped system.
    let mut app = audited();
    app.add_systems(Turn, relabel).update();
    let mut schedule = take_turn_schedule(&mut app);
    let graph = schedule.graph_mut();
    graph.initialize(app.world_mut());
    graph.build_schedule(app.world_mut(), &default()).unwrap();
    let key = graph.systems.iter().next().unwrap().0;
    let spare = SystemWithAccess::new(Box::new(ApplyDeferred));
    let mut systems = Systems::default();
    systems.insert(
        Box::new(std::mem::replace(&mut graph.systems[key], spare)),
        vec![],
    );
    let message = panic_message(|| systems.initialize(&mut other_world(&app)));
    assert!(message.contains("cannot be initialised in another"));
}

#[test]
fn the_resource_can_be_carried_to_another_app() {
    let mut first = audited();
    let mut second = App::new();
    second.world_mut().spawn(Junk::<0>([8; 3]));
    second.insert_resource(first.world_mut().remove_resource::<ChangeAudit>().unwrap());
    second.add_plugins(ChangeAuditPlugin::<Label>::default());
    second.world_mut().spawn(Label("knight".into()));
    second.add_systems(Update, relabel).run_frames(2);
    first.run_frames(1);
    assert_eq!(verdicts(&second), ["redundant Label relabel"]);
}

#[test]
fn reflection_that_was_registered_for_another_type_is_not_used() {
    fn rewrite(mut junk: Single<&mut Junk<0>>) {
        junk.0 = [8; 3];
    }
    let mut app = audited();
    let mut registration = Junk::<0>::get_type_registration();
    let labels = Label::get_type_registration();
    registration.insert(labels.data::<ReflectFromPtr>().unwrap().clone());
    app.world()
        .resource::<AppTypeRegistry>()
        .write()
        .overwrite_registration(registration);
    app.world_mut().spawn(Junk::<0>([8; 3]));
    app.add_systems(Update, rewrite).run_frames(10);
    assert_eq!(verdicts(&app), ["not compared Junk<0> rewrite"]);
}

#[test]
fn two_writers_in_one_table_run_at_once_while_rows_come_and_go() {
    #[derive(Component)]
    #[component(storage = "SparseSet")]
    struct Stunned;

    fn write<F: bevy::ecs::query::QueryFilter>(mut labels: Query<&mut Label, F>) {
        labels.iter_mut().for_each(|mut it| it.0 = "knight".into());
    }
    let churn = |labels: Query<Entity, With<Label>>, mut commands: Commands| {
        labels
            .iter()
            .take(1)
            .for_each(|it| commands.entity(it).despawn());
        commands.spawn((Label("knight".into()), Stunned));
        commands.spawn(Label("knight".into()));
    };
    let mut app = App::new();
    app.register_type::<Label>()
        .add_plugins(ChangeAuditPlugin::all().priced())
        .add_systems(
            Update,
            (write::<With<Stunned>>, write::<Without<Stunned>>, churn),
        )
        .edit_schedule(Update, |it| {
            _ = it.set_executor(MultiThreadedExecutor::new())
        });
    // Long enough for some marks to be put back.
    (0..20).for_each(|_| app.update());
    assert_eq!(audit(&app).redundant().count(), 2);
}
