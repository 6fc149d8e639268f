//! Components laid out so that a column of them is a run of `f32`.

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
