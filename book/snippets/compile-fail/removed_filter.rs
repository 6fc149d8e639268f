// error[E0425]: cannot find type `Removed` in this scope
use bevy::prelude::*;

#[derive(Component)]
struct Health(u32);

// ANCHOR: system
fn remove_bars(gone: Query<Entity, Removed<Health>>) {}
// ANCHOR_END: system

fn main() {}
