//! The chapter's components. A column of a `Pod` one can be cast to `[f32]`.

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};

// ANCHOR: motion
#[derive(Component, Clone, Copy, PartialEq, Debug, Default, Pod, Zeroable)]
#[repr(transparent)]
pub struct Position(pub Vec3);

/// How far a unit moves in one step.
#[derive(Component, Clone, Copy, PartialEq, Debug, Default, Pod, Zeroable)]
#[repr(transparent)]
pub struct Velocity(pub Vec3);
// ANCHOR_END: motion

#[derive(Component, Clone, Copy, PartialEq, Debug, Pod, Zeroable)]
#[repr(transparent)]
pub struct Health(pub f32);

/// The share of its health that a unit keeps in one step.
#[derive(Component, Clone, Copy)]
pub struct Decay(pub f32);

// ANCHOR: stunned
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct Stunned;
// ANCHOR_END: stunned
