//! Ways to copy the game's data to the render world.

use bevy::{
    prelude::*,
    render::{
        Extract,
        extract_component::ExtractComponent,
        extract_resource::ExtractResource,
        sync_world::{MainEntity, MainEntityHashMap},
    },
};

// ANCHOR: resource
#[derive(Resource, ExtractResource, Clone)]
pub struct Fog(pub u32);
// ANCHOR_END: resource

// ANCHOR: components
#[derive(Component, ExtractComponent, Clone)]
pub struct Glow(pub u32);

#[derive(Component, ExtractComponent, Clone)]
#[extract_component_filter(Changed<Self>)]
pub struct Halo(pub u32);
// ANCHOR_END: components

/// Like [`Halo`], but its plugin is `ExtractComponentPlugin::extract_visible`.
#[derive(Component, ExtractComponent, Clone)]
#[extract_component_filter(Changed<Self>)]
pub struct Aura(pub u32);

/// Like [`Aura`], with the filter that such a plugin needs.
// ANCHOR: visible
#[derive(Component, ExtractComponent, Clone)]
#[extract_component_filter(Or<(Changed<Self>, Changed<ViewVisibility>)>)]
pub struct Shimmer(pub u32);
// ANCHOR_END: visible

#[derive(Component, Clone, Copy, PartialEq, Debug)]
pub struct Shield(pub u32);

// ANCHOR: shields
#[derive(Resource, Default)]
pub struct RenderShields(pub MainEntityHashMap<Shield>);

pub fn extract_shields(
    changed: Extract<Query<(Entity, &Shield), Changed<Shield>>>,
    mut removed: Extract<RemovedComponents<Shield>>,
    mut shields: ResMut<RenderShields>,
) {
    // Removals go first: a shield that was removed and put back is in both lists.
    for entity in removed.read() {
        shields.0.remove(&MainEntity::from(entity));
    }
    for (entity, shield) in &changed {
        shields.0.insert(entity.into(), *shield);
    }
}
// ANCHOR_END: shields
