// error[E0271]: Mutability == Mutable
use bevy::prelude::*;

#[derive(Resource)]
#[component(immutable)]
struct Difficulty(u32);

fn raise(difficulty: ResMut<Difficulty>) {}

fn main() {}
