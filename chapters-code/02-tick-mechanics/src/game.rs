//! The units, the writer and the reader that every page starts from.

use bevy::prelude::*;

#[derive(Component, Clone, Default, PartialEq, Debug)]
pub struct Health(pub u32);

#[derive(Component, Default)]
pub struct Position(pub Vec3);

#[derive(Component, Clone)]
pub struct Goblin;

pub fn goblin() -> impl Bundle {
    (Name::new("goblin"), Health(100), Goblin)
}

pub fn knight() -> impl Bundle {
    (Name::new("knight"), Health(100))
}

// ANCHOR: writer_and_reader
pub fn hit_goblin(mut goblin: Single<&mut Health, With<Goblin>>) {
    goblin.0 -= 30;
    info!("goblin is hit");
}

pub fn update_bars(units: Query<(&Name, &Health), Changed<Health>>) {
    units.iter().for_each(draw_bar);
}
// ANCHOR_END: writer_and_reader

pub fn draw_bar((name, health): (&Name, &Health)) {
    info!("bar updated: {name} has {}", health.0);
}
