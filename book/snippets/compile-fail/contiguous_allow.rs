// error[E0277]: is not a valid `Query` filter based on archetype information
use bevy::{ecs::entity_disabling::Disabled, prelude::*};

#[derive(Component)]
struct Health(f32);

// ANCHOR: system
fn with_disabled_units(units: Query<&Health, Allow<Disabled>>) {
    let tables = units.contiguous_iter();
}
// ANCHOR_END: system

fn main() {}
