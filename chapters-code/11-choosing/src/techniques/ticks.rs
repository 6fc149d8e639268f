//! A writer that only writes, and three readers that look for themselves.

use bevy::{ecs as bevy_ecs, prelude::*};
use bevy_changed_scan::Scan;

use crate::{
    Battle, FULL_HEALTH,
    job::{Bars, Game, Hits, Points},
};

#[derive(Component, Clone)]
pub struct Health(pub u32);

impl Points for Health {
    const FULL: Self = Self(FULL_HEALTH);

    fn lose_one(&mut self) {
        self.0 -= 1;
    }
}

// ANCHOR: damage
fn damage(hits: Res<Hits>, mut units: Query<&mut Health>) {
    for &unit in &hits.0 {
        if let Ok(mut health) = units.get_mut(unit) {
            health.0 -= 1;
        }
    }
}
// ANCHOR_END: damage

fn set_every_bar(units: Query<(Entity, &Health)>, mut bars: ResMut<Bars>) {
    let bars = &mut *bars;
    units
        .iter()
        .for_each(|(unit, health)| bars.set(unit, health.0));
}

fn set_changed_bars(
    units: Query<(Entity, &Health), Changed<Health>>,
    mut bars: ResMut<Bars>,
) {
    let bars = &mut *bars;
    units
        .iter()
        .for_each(|(unit, health)| bars.set(unit, health.0));
}

// ANCHOR: reader
fn set_scanned_bars(
    units: Scan<(Entity, &Health), Changed<Health>>,
    mut bars: ResMut<Bars>,
) {
    let bars = &mut *bars;
    units
        .iter()
        .for_each(|(unit, health)| bars.set(unit, health.0));
}
// ANCHOR_END: reader

pub fn writer_alone(units: usize) -> Box<dyn Battle> {
    Game::start::<Health, _>(World::new(), units, damage)
}

pub fn no_filter(units: usize) -> Box<dyn Battle> {
    Game::start::<Health, _>(World::new(), units, (damage, set_every_bar))
}

pub fn changed(units: usize) -> Box<dyn Battle> {
    Game::start::<Health, _>(World::new(), units, (damage, set_changed_bars))
}

pub fn scan(units: usize) -> Box<dyn Battle> {
    Game::start::<Health, _>(World::new(), units, (damage, set_scanned_bars))
}
