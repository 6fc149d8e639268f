// error[E0277]: is not a valid `Query` filter based on archetype information
use bevy::prelude::*;

#[derive(Component)]
struct Health(f32);

// ANCHOR: system
fn changed_tables(units: Query<&Health, Changed<Health>>) {
    let tables = units.contiguous_iter();
}
// ANCHOR_END: system

fn main() {}
