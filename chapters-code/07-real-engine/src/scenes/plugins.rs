//! Scenes of the example `plugins`: sharing a value with code that you did not write.

use bevy::{ecs::system::ScheduleSystem, prelude::*};
use harness::{RunFrames, on_frames};

use crate::{rollback::replay_quietly, sync::*};

pub fn echo() {
    race("plain write", receive_plainly, send_changed);
    race("set_if_neq", receive_guarded, send_changed);
    race("bypass", receive_unseen, send_changed);
}

pub fn no_echo() {
    race("stored tick", receive, send);
    race("one system", exchange, || {});
}

/// A body that the physics steps in `Update`, between the two halves of a sync.
pub fn synced_app<M, N>(
    inbound: impl IntoScheduleConfigs<ScheduleSystem, M>,
    outbound: impl IntoScheduleConfigs<ScheduleSystem, N>,
) -> (App, Entity) {
    let mut physics = Physics::default();
    let body = Body(physics.0.spawn(Position::default()).id());
    let mut app = app();
    let unit = app.world_mut().spawn(body).id();
    app.insert_resource(physics)
        .add_systems(PreUpdate, inbound)
        .add_systems(Last, outbound);
    // The physics starts once both sides have seen the spawn.
    app.update();
    app.add_systems(Update, step);
    (app, unit)
}

fn race<M, N>(
    name: &str,
    inbound: impl IntoScheduleConfigs<ScheduleSystem, M>,
    outbound: impl IntoScheduleConfigs<ScheduleSystem, N>,
) {
    let (mut app, unit) = synced_app(inbound, outbound);
    (0..10).for_each(|_| app.update());
    let (world, unit) = (app.world(), app.world().entity(unit));
    let body = world.resource::<Physics>().position(unit.get().unwrap()).x;
    let drawn = unit.get::<GlobalTransform>().unwrap().translation().x;
    info!("{name:12} the body is at {body:2}, and is drawn at {drawn}");
}

/// Frame 2 restores a value with its old stamp, after Bevy has seen a newer one.
pub fn restored_stamp() {
    let mut app = app();
    let unit = app.world_mut().spawn(Transform::IDENTITY).id();
    app.update();
    app.add_systems(Last, report);
    let world = app.world_mut();
    let stamps = world.entity(unit).get_change_ticks::<Transform>().unwrap();
    world.get_mut::<Transform>(unit).unwrap().translation.x = 5.0;
    app.run_frames(1);

    let mut transform = app.world_mut().get_mut::<Transform>(unit).unwrap();
    *transform = Transform::IDENTITY;
    transform.set_last_changed(stamps.changed);
    app.run_frames(2);
}

/// The replay on frame 2 confirms the prediction, and the one on frame 3 corrects it.
pub fn replayed() {
    let mut app = app();
    let unit = app
        .world_mut()
        .spawn(Transform::from_xyz(5.0, 0.0, 0.0))
        .id();
    let replay_to = |x| {
        move |world: &mut World| {
            replay_quietly(world, unit, |world| {
                for step in [0.0, x] {
                    world.get_mut::<Transform>(unit).unwrap().translation.x = step;
                }
            });
        }
    };
    app.add_systems(Update, replay_to(5.0).run_if(on_frames([2])))
        .add_systems(Update, replay_to(6.0).run_if(on_frames([3])))
        .add_systems(Last, report)
        .run_frames(3);
}

fn report(unit: Single<(Ref<Transform>, &GlobalTransform)>) {
    let (local, global) = unit.into_inner();
    let mark = if local.is_changed() {
        "marked"
    } else {
        "not marked"
    };
    let (x, drawn) = (local.translation.x, global.translation().x);
    info!("x = {x}, drawn at {drawn}, {mark}");
}

/// Bevy's own propagation is the only reader that these scenes need.
fn app() -> App {
    let mut app = harness::app();
    app.add_plugins((TaskPoolPlugin::default(), TransformPlugin));
    app
}
