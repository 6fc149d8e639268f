// error[E0271]: Mutability == Mutable
use bevy::prelude::*;

#[derive(Component)]
#[component(immutable)]
struct Level(u32);

// ANCHOR: system
fn level_up(levels: Query<&mut Level>) {}
// ANCHOR_END: system

fn main() {}
