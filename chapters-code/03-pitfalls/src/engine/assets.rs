//! An asset that units share, and the component that points to it.

use bevy::{asset::AsAssetId, prelude::*};

// ANCHOR: weapon
#[derive(Asset, Reflect, Clone)]
pub struct Weapon {
    pub damage: u32,
}

#[derive(Component)]
pub struct Wields(pub Handle<Weapon>);

impl AsAssetId for Wields {
    type Asset = Weapon;

    fn as_asset_id(&self) -> AssetId<Weapon> {
        self.0.id()
    }
}
// ANCHOR_END: weapon

// ANCHOR: tooltips
pub fn update_tooltips(
    units: Query<(&Name, &Wields), Or<(Changed<Wields>, AssetChanged<Wields>)>>,
    weapons: Res<Assets<Weapon>>,
) {
    for (name, wields) in &units {
        if let Some(weapon) = weapons.get(&wields.0) {
            info!("tooltip updated: {name} deals {}", weapon.damage);
        }
    }
}
// ANCHOR_END: tooltips

/// Stands in for an inspector's panel. It returns whether the user edited `value`.
pub type Panel = fn(value: &mut dyn PartialReflect) -> bool;

// ANCHOR: inspect
pub fn inspect(weapons: &mut Assets<Weapon>, id: AssetId<Weapon>, panel: Panel) {
    let Some(mut weapon) = weapons.get_mut(id) else {
        return;
    };
    let mut copy = weapon.clone();
    if panel(&mut copy) {
        *weapon = copy;
    }
}
// ANCHOR_END: inspect
