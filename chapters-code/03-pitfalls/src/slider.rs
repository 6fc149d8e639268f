//! A stand-in for a UI library's slider, and three ways to call one.

use bevy::prelude::*;

use crate::health::Health;

/// The value that the slider is being dragged to, if any.
#[derive(Resource, Default)]
pub struct Drag(pub Option<u32>);

// ANCHOR: borrowed
fn slider(health: &mut Health, drag: &Drag) {
    if let Some(value) = drag.0 {
        health.0 = value;
    }
}

pub fn edit_in_place(mut health: Single<&mut Health>, drag: Res<Drag>) {
    slider(&mut health, &drag);
}
// ANCHOR_END: borrowed

// ANCHOR: tracked
fn tracked_slider(mut health: Mut<Health>, drag: &Drag) {
    if let Some(value) = drag.0 {
        health.0 = value;
    }
}

pub fn edit_through_mut(mut health: Single<&mut Health>, drag: Res<Drag>) {
    tracked_slider(health.reborrow(), &drag);
}
// ANCHOR_END: tracked

// ANCHOR: copied
pub fn edit_a_copy(mut health: Single<&mut Health>, drag: Res<Drag>) {
    let mut copy = **health;
    slider(&mut copy, &drag);
    health.set_if_neq(copy);
}
// ANCHOR_END: copied
