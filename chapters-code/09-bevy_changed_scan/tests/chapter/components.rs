//! Components of each kind of storage.

use bevy::{ecs as bevy_ecs, prelude::*};

#[derive(Component, Clone, Deref)]
pub struct Health(pub u32);

#[derive(Component, Clone)]
#[cfg_attr(feature = "ecs_0_20", component(summary_tick))]
pub struct Bar(pub u32);

#[derive(Component, Clone, Deref)]
#[component(storage = "SparseSet")]
pub struct Poison(pub u32);

#[derive(Component)]
pub struct Enemy;

#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct Stunned;
