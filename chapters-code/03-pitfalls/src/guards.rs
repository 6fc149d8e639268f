//! Writers that compare before they write.

use bevy::prelude::*;

use crate::health::Health;

#[derive(Component)]
pub struct Velocity(pub Vec2);

#[derive(Component, PartialEq)]
pub struct Facing(pub Vec2);

// ANCHOR: face_nan
pub fn face_forwards_or_nan(mut units: Query<(&Velocity, &mut Facing)>) {
    for (velocity, mut facing) in &mut units {
        facing.set_if_neq(Facing(velocity.0 / velocity.0.length()));
    }
}
// ANCHOR_END: face_nan

// ANCHOR: face
pub fn face_forwards(mut units: Query<(&Velocity, &mut Facing)>) {
    for (velocity, mut facing) in &mut units {
        if let Some(direction) = velocity.0.try_normalize() {
            facing.set_if_neq(Facing(direction));
        }
    }
}
// ANCHOR_END: face

#[derive(Component, Clone, Copy, PartialEq, Debug)]
pub enum Morale {
    Steady,
    Fleeing,
}

// ANCHOR: morale
pub fn update_morale(mut units: Query<(&Name, &Health, &mut Morale), Changed<Health>>) {
    for (name, health, mut morale) in &mut units {
        let new = match health.0 {
            0..50 => Morale::Fleeing,
            _ => Morale::Steady,
        };
        if let Some(old) = morale.replace_if_neq(new) {
            info!("{name} was {old:?} and is now {new:?}");
        }
    }
}
// ANCHOR_END: morale

// ANCHOR: nameplate
#[derive(Component, Default, Debug)]
pub struct Nameplate {
    pub label: String,
    pub bar_length: f32,
}

pub fn update_nameplates(mut units: Query<(&Name, &Health, &mut Nameplate)>) {
    for (name, health, mut plate) in &mut units {
        plate
            .reborrow()
            .map_unchanged(|plate| &mut plate.bar_length)
            .set_if_neq(health.bar_length());
        plate
            .map_unchanged(|plate| &mut plate.label)
            .clone_from_if_neq(name.as_str());
    }
}
// ANCHOR_END: nameplate
