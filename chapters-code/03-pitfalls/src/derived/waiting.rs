//! Damage that comes from an asset, which may not have loaded yet.

use bevy::{ecs::entity::EntityHashSet, prelude::*};

use crate::engine::assets::{Weapon, Wields};

#[derive(Component, Default, PartialEq, Debug)]
pub struct Damage(pub u32);

// ANCHOR: at_once
pub fn arm_at_once(
    mut units: Query<(&Wields, &mut Damage), Changed<Wields>>,
    weapons: Res<Assets<Weapon>>,
) {
    for (wields, mut damage) in &mut units {
        if let Some(weapon) = weapons.get(&wields.0) {
            damage.0 = weapon.damage;
        }
    }
}
// ANCHOR_END: at_once

// ANCHOR: when_ready
pub fn arm_when_ready(
    changed: Query<Entity, Changed<Wields>>,
    mut waiting: Local<EntityHashSet>,
    mut units: Query<(&Wields, &mut Damage)>,
    weapons: Res<Assets<Weapon>>,
) {
    waiting.extend(&changed);
    waiting.retain(|&unit| {
        let Ok((wields, mut damage)) = units.get_mut(unit) else {
            return false; // Despawned or disarmed while it waited.
        };
        let Some(weapon) = weapons.get(&wields.0) else {
            return true;
        };
        damage.0 = weapon.damage;
        false
    });
}
// ANCHOR_END: when_ready
