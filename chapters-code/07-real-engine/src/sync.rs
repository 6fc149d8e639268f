//! Keeps a `Transform` in step with a body that something else also moves.

use bevy::{
    ecs::{change_detection::Tick, system::SystemChangeTick},
    prelude::*,
};

/// The other side: a physics engine, a second `World`, or a server.
#[derive(Resource, Default)]
pub struct Physics(pub World);

/// A body's position, in [`Physics`].
#[derive(Component, Default)]
pub struct Position(pub Vec3);

/// The entity in [`Physics`] that stands for this one.
#[derive(Component)]
#[require(Transform, ReceivedAt)]
pub struct Body(pub Entity);

impl Physics {
    pub fn position(&self, body: &Body) -> Vec3 {
        self.0.get::<Position>(body.0).expect("bodies stay").0
    }

    pub fn teleport(&mut self, body: &Body, to: Vec3) {
        self.0.entity_mut(body.0).insert(Position(to));
    }
}

/// Moves every body one unit to the right.
pub fn step(mut physics: ResMut<Physics>) {
    let world = &mut physics.0;
    for mut position in world.query::<&mut Position>().iter_mut(world) {
        position.0.x += 1.0;
    }
    // No `App` does this for a world of your own, and removals would pile up.
    world.clear_trackers();
}

// ANCHOR: echo
pub fn receive_plainly(
    mut bodies: Query<(&Body, &mut Transform)>,
    physics: Res<Physics>,
) {
    for (body, mut transform) in &mut bodies {
        transform.translation = physics.position(body);
    }
}

pub fn send_changed(
    bodies: Query<(&Body, &Transform), Changed<Transform>>,
    mut physics: ResMut<Physics>,
) {
    for (body, transform) in &bodies {
        physics.teleport(body, transform.translation);
    }
}
// ANCHOR_END: echo

pub fn receive_guarded(
    mut bodies: Query<(&Body, &mut Transform)>,
    physics: Res<Physics>,
) {
    for (body, mut transform) in &mut bodies {
        transform.set_if_neq(transform.with_translation(physics.position(body)));
    }
}

pub fn receive_unseen(mut bodies: Query<(&Body, &mut Transform)>, physics: Res<Physics>) {
    for (body, mut transform) in &mut bodies {
        transform.bypass_change_detection().translation = physics.position(body);
    }
}

// ANCHOR: receive
#[derive(Component, Default)]
pub struct ReceivedAt(Tick);

pub fn receive(
    mut bodies: Query<(&Body, &mut Transform, &mut ReceivedAt)>,
    physics: Res<Physics>,
    ticks: SystemChangeTick,
) {
    for (body, mut transform, mut received) in &mut bodies {
        transform.set_if_neq(transform.with_translation(physics.position(body)));
        received.0 = ticks.this_run();
    }
}
// ANCHOR_END: receive

// ANCHOR: send
pub fn send(
    bodies: Query<(&Body, Ref<Transform>, &ReceivedAt), Changed<Transform>>,
    mut physics: ResMut<Physics>,
) {
    for (body, transform, received) in &bodies {
        if transform.is_changed_after(received.0) {
            physics.teleport(body, transform.translation);
        }
    }
}
// ANCHOR_END: send

// ANCHOR: exchange
pub fn exchange(
    mut bodies: Query<(&Body, &mut Transform)>,
    mut physics: ResMut<Physics>,
) {
    for (body, mut transform) in &mut bodies {
        if transform.is_changed() {
            physics.teleport(body, transform.translation);
        } else {
            transform.set_if_neq(transform.with_translation(physics.position(body)));
        }
    }
}
// ANCHOR_END: exchange
