use std::any::TypeId;

use bevy::{
    ecs::{change_detection::MutUntyped, schedule::ScheduleLabel},
    prelude::*,
};
use harness::{RunFrames, on_frames, snapshot};
use real_engine::{
    editor::inspect,
    scenes::plugins::{self, synced_app},
    sync::{Physics, exchange, receive, send},
};

#[test]
fn a_sync_that_hears_itself_holds_the_body_back() {
    let log = snapshot!(plugins::echo);
    let ends = [
        "at  0, and is drawn at 0",
        "at  5,",
        "at 10, and is drawn at 0",
    ];
    assert_eq!(ends.map(|end| log.count(end)), [1, 1, 1]);
}

#[test]
fn a_sync_that_knows_its_own_write_does_not() {
    let log = snapshot!(plugins::no_echo);
    assert_eq!(log.count("at 10, and is drawn at 9"), 2);
}

/// Where the body is after three frames, if the game moves it to 100 on the second.
fn after_teleport((mut app, unit): (App, Entity), schedule: impl ScheduleLabel) -> f32 {
    let teleport = |mut unit: Single<&mut Transform>| unit.translation.x = 100.0;
    app.add_systems(schedule, teleport.run_if(on_frames([2])))
        .run_frames(3);
    let body = app.world().get(unit).unwrap();
    app.world().resource::<Physics>().position(body).x
}

#[test]
fn the_games_own_write_still_arrives() {
    assert_eq!(after_teleport(synced_app(receive, send), Update), 101.0);
    assert_eq!(after_teleport(synced_app(exchange, || {}), Update), 101.0);
}

#[test]
fn a_write_before_the_inbound_half_is_overwritten_unless_one_system_does_both() {
    assert_eq!(after_teleport(synced_app(receive, send), First), 3.0);
    assert_eq!(after_teleport(synced_app(exchange, || {}), First), 102.0);
}

#[test]
fn an_old_stamp_hides_a_restore_from_readers_that_have_moved_on() {
    let log = snapshot!(plugins::restored_stamp);
    assert_eq!(log.per_frame("x = 0, drawn at 5"), [0, 1, 1]);
}

#[test]
fn a_replay_marks_only_a_correction() {
    let log = snapshot!(plugins::replayed);
    assert_eq!(log.per_frame("not marked"), [0, 1, 0]);
    assert_eq!(log.per_frame("x = 6, drawn at 6"), [0, 0, 1]);
}

/// Whether `access` marks a `Transform`.
fn marks(access: impl FnOnce(&mut World, Entity)) -> bool {
    let mut app = App::new();
    let world = app.register_type::<Transform>().world_mut();
    let unit = world.spawn(Transform::IDENTITY).id();
    world.clear_trackers();
    access(world, unit);
    let transform = world.entity(unit).get_ref::<Transform>();
    transform.unwrap().is_changed()
}

#[test]
fn an_inspector_marks_only_an_edit() {
    let transform = TypeId::of::<Transform>();
    for edited in [false, true] {
        let show = |world: &mut World, unit| {
            inspect(world, unit, transform, |_| edited).unwrap()
        };
        assert_eq!(marks(show), edited);
    }
    assert!(marks(|world, unit| {
        let _: &mut dyn Reflect = &mut *world.get_reflect_mut(unit, transform).unwrap();
    }));
}

#[test]
fn mut_untyped_marks_when_it_gives_a_mutable_pointer() {
    let untyped = |access: fn(MutUntyped)| {
        marks(|world, unit| {
            let id = world.component_id::<Transform>().unwrap();
            access(world.get_mut_by_id(unit, id).unwrap());
        })
    };
    assert!(!untyped(|value| _ = value.as_ref()));
    assert!(!untyped(|mut value| _ = value.bypass_change_detection()));
    assert!(untyped(|mut value| _ = value.as_mut()));
    assert!(untyped(|value| _ = value.into_inner()));
}

#[test]
fn a_world_of_your_own_keeps_removals_until_its_trackers_are_cleared() {
    let kept = [false, true].map(|clears| {
        let mut world = World::new();
        for _ in 0..100 {
            world.spawn(Transform::IDENTITY).despawn();
            if clears {
                world.clear_trackers();
            }
        }
        let id = world.component_id::<Transform>().unwrap();
        world.removed_components().get(id).unwrap().len()
    });
    assert_eq!(kept, [100, 1]);
}
