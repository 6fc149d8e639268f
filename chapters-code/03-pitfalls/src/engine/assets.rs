//! An asset that units share, and the component that points to it.

use bevy::{asset::AsAssetId, prelude::*};

// ANCHOR: weapon
#[derive(Asset, TypePath)]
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
