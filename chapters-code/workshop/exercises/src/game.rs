//! The parts of the game that several exercises share.

use bevy::{ecs::entity::EntityHashMap, prelude::*};

pub const FULL_HEALTH: u32 = 100;

#[derive(Component, Clone, Copy, PartialEq, Debug)]
pub struct Health(pub u32);

impl Health {
    pub fn lose(&mut self, damage: u32) {
        self.0 = self.0.saturating_sub(damage);
    }
}

/// The health bars on the screen. Drawing is the work that the checks count.
#[derive(Resource, Default, Debug)]
pub struct HealthBars {
    pub(crate) shown: EntityHashMap<u32>,
    pub(crate) draws: usize,
}

impl HealthBars {
    pub fn draw(&mut self, unit: Entity, health: &Health) {
        self.shown.insert(unit, health.0);
        self.draws += 1;
    }

    pub fn erase(&mut self, unit: Entity) {
        self.shown.remove(&unit);
    }
}

pub fn update_bars(
    units: Query<(Entity, &Health), Changed<Health>>,
    mut bars: ResMut<HealthBars>,
) {
    for (unit, health) in &units {
        bars.draw(unit, health);
    }
}

/// Who is hit in this frame, and how hard.
#[derive(Resource, Default, Debug)]
pub struct Hits(pub(crate) Vec<(Entity, u32)>);

pub fn take_hits(mut hits: ResMut<Hits>, mut units: Query<&mut Health>) {
    for (unit, damage) in hits.0.drain(..) {
        if let Ok(mut health) = units.get_mut(unit) {
            health.lose(damage);
        }
    }
}
