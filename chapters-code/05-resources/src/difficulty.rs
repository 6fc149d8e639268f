//! A resource that can be replaced, but not edited.

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};

// ANCHOR: difficulty
#[derive(Resource, PartialEq)]
#[component(immutable, on_insert = announce)]
pub struct Difficulty(pub u32);

fn announce(world: DeferredWorld, context: HookContext) {
    if let Some(difficulty) = world.get::<Difficulty>(context.entity) {
        info!("difficulty is now {}", difficulty.0);
    }
}

pub fn raise_difficulty(difficulty: Res<Difficulty>, mut commands: Commands) {
    let raised = (difficulty.0 + 1).min(3);
    commands.insert_resource_if_neq(Difficulty(raised));
}
// ANCHOR_END: difficulty
