//! The writer notes each unit in a list, and the reader empties it.

use bevy::{ecs as bevy_ecs, prelude::*};

use super::ticks::Health;
use crate::{
    Battle,
    job::{Bars, Game, Hits},
};

// ANCHOR: dirty_list
#[derive(Resource, Default, Deref, DerefMut)]
struct Dirty(Vec<Entity>);

fn damage(hits: Res<Hits>, mut units: Query<&mut Health>, mut dirty: ResMut<Dirty>) {
    for &unit in &hits.0 {
        if let Ok(mut health) = units.get_mut(unit) {
            health.0 -= 1;
            dirty.push(unit);
        }
    }
}

fn set_bars(mut dirty: ResMut<Dirty>, units: Query<&Health>, mut bars: ResMut<Bars>) {
    let bars = &mut *bars;
    for unit in dirty.drain(..) {
        // It may have been despawned since.
        if let Ok(health) = units.get(unit) {
            bars.set(unit, health.0);
        }
    }
}
// ANCHOR_END: dirty_list

pub fn start(units: usize) -> Box<dyn Battle> {
    let mut world = World::new();
    world.init_resource::<Dirty>();
    Game::start::<Health, _>(world, units, (damage, set_bars))
}
