//! Health, and the reader that pays for each change to it.

use bevy::{ecs::entity::EntityHashMap, prelude::*};

// ANCHOR: health
#[derive(Component, Clone, Copy, PartialEq, Debug)]
pub struct Health(pub u32);

impl Health {
    pub const FULL: Self = Self(100);

    pub fn healed(self) -> Self {
        Self((self.0 + 10).min(Self::FULL.0))
    }
}
// ANCHOR_END: health

impl Health {
    pub fn bar_length(self) -> f32 {
        self.0 as f32 / 2.0
    }
}

/// The length of each unit's bar, in pixels.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct HealthBars(EntityHashMap<f32>);

pub fn update_bars(
    units: Query<(Entity, &Name, &Health), Changed<Health>>,
    mut bars: ResMut<HealthBars>,
) {
    for (unit, name, health) in &units {
        bars.insert(unit, health.bar_length());
        info!("health bar updated: {name} has {}", health.0);
    }
}
