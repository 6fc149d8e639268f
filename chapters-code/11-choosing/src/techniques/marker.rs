//! The writer marks each unit with a component, and the reader takes it off.

use bevy::{ecs as bevy_ecs, prelude::*};

use super::ticks::Health;
use crate::{
    Battle,
    job::{Bars, Game, Hits},
};

// ANCHOR: marker
#[derive(Component)]
#[component(storage = "SparseSet")] // So that marking moves no rows between tables.
struct Hurt;

fn damage(hits: Res<Hits>, mut units: Query<&mut Health>, mut commands: Commands) {
    for &unit in &hits.0 {
        if let Ok(mut health) = units.get_mut(unit) {
            health.0 -= 1;
            commands.entity(unit).try_insert(Hurt);
        }
    }
}

fn set_bars(
    units: Query<(Entity, &Health), With<Hurt>>,
    mut bars: ResMut<Bars>,
    mut commands: Commands,
) {
    for (unit, health) in &units {
        bars.set(unit, health.0);
        commands.entity(unit).try_remove::<Hurt>();
    }
}
// ANCHOR_END: marker

pub fn start(units: usize) -> Box<dyn Battle> {
    Game::start::<Health, _>(World::new(), units, (damage, set_bars))
}
