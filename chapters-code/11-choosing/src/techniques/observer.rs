//! Health can only be replaced, and each replacement runs an observer.

use bevy::{ecs as bevy_ecs, prelude::*};

use crate::{
    Battle, FULL_HEALTH,
    job::{Bars, Game, Hits, Points},
};

// ANCHOR: observer
#[derive(Component, Clone)]
#[component(immutable)]
struct Health(u32);

fn damage(hits: Res<Hits>, mut commands: Commands) {
    for &unit in &hits.0 {
        // Read and replaced in one command, so that two hits in a frame both count.
        commands
            .entity(unit)
            .queue_silenced(|mut unit: EntityWorldMut| {
                unit.modify_component(|health: &mut Health| health.0 -= 1);
            });
    }
}

fn set_bar(insert: On<Insert, Health>, units: Query<&Health>, mut bars: ResMut<Bars>) {
    if let Ok(health) = units.get(insert.entity) {
        bars.set(insert.entity, health.0);
    }
}
// ANCHOR_END: observer

impl Points for Health {
    const FULL: Self = Self(FULL_HEALTH);

    fn lose_one(&mut self) {
        self.0 -= 1;
    }
}

pub fn start(units: usize) -> Box<dyn Battle> {
    let mut world = World::new();
    world.add_observer(set_bar);
    Game::start::<Health, _>(world, units, damage)
}
