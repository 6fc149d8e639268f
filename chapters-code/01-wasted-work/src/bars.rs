//! Health bars, kept up to date with and without a filter.

use bevy::{ecs::entity::EntityHashMap, prelude::*};

// ANCHOR: types
#[derive(Component)]
pub struct Health(pub u32);

/// The length of each unit's bar, in pixels.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct HealthBars(EntityHashMap<f32>);
// ANCHOR_END: types

impl Health {
    pub fn bar_length(&self) -> f32 {
        self.0 as f32 / 2.0
    }
}

// ANCHOR: every_bar
pub fn update_every_bar(
    units: Query<(Entity, &Name, &Health)>,
    mut bars: ResMut<HealthBars>,
) {
    for (unit, name, health) in &units {
        bars.insert(unit, health.bar_length());
        info!("health bar updated: {name} has {}", health.0);
    }
}
// ANCHOR_END: every_bar

// ANCHOR: changed_bars
pub fn update_changed_bars(
    units: Query<(Entity, &Name, &Health), Changed<Health>>,
    mut bars: ResMut<HealthBars>,
) {
    for (unit, name, health) in &units {
        bars.insert(unit, health.bar_length());
        info!("health bar updated: {name} has {}", health.0);
    }
}
// ANCHOR_END: changed_bars

// ANCHOR: remove_bar
pub fn remove_bar(removed: On<Remove, Health>, mut bars: ResMut<HealthBars>) {
    bars.remove(&removed.entity);
    info!("health bar removed");
}
// ANCHOR_END: remove_bar
