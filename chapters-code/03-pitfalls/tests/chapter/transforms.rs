use bevy::prelude::*;
use harness::{RunFrames, capture, snapshot};
use pitfalls::{
    engine::transforms::{
        Position, locate_in_update, place_units, place_units_unguarded,
    },
    scenes::{
        engine_types::{self, armed_knight},
        spatial_app,
    },
};

use crate::marked_by;

fn transform(app: &mut App, part: Entity) -> Mut<'_, Transform> {
    app.world_mut().get_mut(part).unwrap()
}

fn global_x(app: &App, part: Entity) -> f32 {
    let global = app.world().get::<GlobalTransform>(part).unwrap();
    global.translation().x
}

/// Runs a frame, and names the parts whose `GlobalTransform` it marked.
fn marked_globals(app: &mut App) -> Vec<String> {
    let log = capture(|| _ = app.run_frames(1));
    log.lines()
        .filter_map(|line| line.strip_prefix("GlobalTransform changed: "))
        .map(String::from)
        .collect()
}

#[test]
fn a_new_entity_is_at_the_origin_until_propagation() {
    let log = snapshot!(engine_types::spawned_at_origin);
    assert_eq!(log.per_frame("Update: GlobalTransform has x = 0"), [0, 1]);
    assert_eq!(log.per_frame("TransformHelper has x = 7"), [0, 1]);
    assert_eq!(
        log.per_frame("propagation: GlobalTransform has x = 7"),
        [0, 1]
    );
}

#[test]
fn an_entity_spawned_before_the_first_frame_shows_no_lag() {
    let mut app = spatial_app();
    app.world_mut().spawn(Transform::from_xyz(7.0, 0.0, 0.0));
    app.add_systems(Update, locate_in_update);
    let log = capture(|| _ = app.run_frames(1));
    assert_eq!(log.count("Update: GlobalTransform has x = 7"), 1);
}

#[test]
fn moving_a_child_marks_the_root_but_not_a_sibling() {
    let log = snapshot!(engine_types::moved_child);
    assert_eq!(log.per_frame("GlobalTransform changed: knight"), [0, 1, 0]);
    assert_eq!(log.per_frame("GlobalTransform changed: sword"), [0, 1, 0]);
    assert_eq!(log.count("shield"), 0);
    assert_eq!(log.count("MapPosition changed: sword"), 1);
    assert_eq!(log.count("MapPosition changed"), 1);
}

#[test]
fn moving_a_parent_marks_only_the_global_transform_of_its_children() {
    let (mut app, [knight, sword, _]) = armed_knight();
    let last_write = transform(&mut app, sword).last_changed();
    transform(&mut app, knight).translation.x = 7.0;
    assert_eq!(marked_globals(&mut app), ["knight", "shield", "sword"]);
    assert_eq!(transform(&mut app, sword).last_changed(), last_write);
}

#[test]
fn a_false_change_to_a_child_marks_only_the_root() {
    let (mut app, [_, sword, _]) = armed_knight();
    transform(&mut app, sword).set_changed();
    assert_eq!(marked_globals(&mut app), ["knight"]);
}

#[test]
fn a_bypassed_move_takes_effect_when_a_sibling_moves() {
    let (mut app, [_, sword, shield]) = armed_knight();
    transform(&mut app, shield)
        .bypass_change_detection()
        .translation
        .x = 7.0;
    assert_eq!(global_x(app.run_frames(2), shield), 0.0);
    transform(&mut app, sword).translation.x = 1.0;
    assert_eq!(global_x(app.run_frames(1), shield), 7.0);
}

#[test]
fn a_guarded_placement_marks_only_units_that_moved() {
    let mut world = World::new();
    let [still, moved] = [Vec3::ZERO, Vec3::X]
        .map(|at| world.spawn((Position(at), Transform::IDENTITY)).id());
    let marked = marked_by::<Transform>(&mut world, |world| {
        world.run_system_cached(place_units).unwrap();
    });
    assert_eq!(marked, [moved]);
    let marked = marked_by::<Transform>(&mut world, |world| {
        world.run_system_cached(place_units_unguarded).unwrap();
    });
    assert_eq!(marked, [still, moved]);
}

#[test]
fn a_camera_keeps_up_only_if_it_is_moved_before_propagation() {
    let log = snapshot!(engine_types::following_camera);
    let drawn: Vec<_> = log
        .lines()
        .filter_map(|row| row.split(" = ").last())
        .collect();
    assert_eq!(drawn, ["0", "0", "7"]);
}

#[test]
#[should_panic(expected = "error[B0001]")]
fn transform_helper_conflicts_with_any_query_that_writes_a_transform() {
    let system = |_: TransformHelper, _: Query<&mut Transform, With<Position>>| {};
    IntoSystem::into_system(system).initialize(&mut World::new());
}
