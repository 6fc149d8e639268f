//! A knight whose sword is an asset.

use bevy::prelude::*;
use harness::{RunFrames, on_frames};

use crate::engine::assets::{Weapon, Wields, inspect};

/// An app with a knight, and the handle of the sword that he wields.
pub fn armoury() -> (App, Entity, Handle<Weapon>) {
    let mut app = harness::app();
    app.add_plugins((TaskPoolPlugin::default(), AssetPlugin::default()))
        .init_asset::<Weapon>();
    let world = app.world_mut();
    let sword = world.add_asset(Weapon { damage: 30 });
    let knight = world
        .spawn((Name::new("knight"), Wields(sword.clone())))
        .id();
    (app, knight, sword)
}

pub fn edited_asset() {
    fn sharpen(knight: Single<&Wields>, mut weapons: ResMut<Assets<Weapon>>) {
        if let Some(mut sword) = weapons.get_mut(&knight.0) {
            sword.damage += 5;
            info!("the sword is sharpened");
        }
    }
    let handle = |_: Populated<(), Changed<Wields>>| info!("Update: Changed");
    let early = |_: Populated<(), AssetChanged<Wields>>| info!("Update: AssetChanged");
    let late = |_: Populated<(), AssetChanged<Wields>>| info!("Last: AssetChanged");
    let (mut app, ..) = armoury();
    app.add_systems(
        Update,
        (sharpen.run_if(on_frames([4])), handle, early).chain(),
    )
    .add_systems(Last, late)
    .run_frames(6);
}

type Access = fn(&mut Assets<Weapon>, AssetId<Weapon>);

pub fn borrowed_asset() {
    let accesses: [(&str, Access); 4] = [
        ("read through get_mut", |weapons, sword| {
            assert_eq!(weapons.get_mut(sword).unwrap().damage, 30);
        }),
        ("write through get_mut", |weapons, sword| {
            weapons.get_mut(sword).unwrap().damage += 5;
        }),
        ("write through get_mut_untracked", |weapons, sword| {
            weapons.get_mut_untracked(sword).unwrap().damage += 5;
        }),
        ("iter_mut with no write", |weapons, _| {
            weapons.iter_mut().for_each(drop);
        }),
    ];
    try_each(&accesses);
}

pub fn inspected_asset() {
    fn look(_: &mut dyn PartialReflect) -> bool {
        false
    }
    fn edit(value: &mut dyn PartialReflect) -> bool {
        value.apply(&Weapon { damage: 45 });
        true
    }
    try_each(&[
        ("the panel shows the asset", |weapons, sword| {
            look(&mut *weapons.get_mut(sword).unwrap());
        }),
        ("the panel shows a copy", |weapons, sword| {
            inspect(weapons, sword, look)
        }),
        ("the panel edits a copy", |weapons, sword| {
            inspect(weapons, sword, edit)
        }),
    ]);
}

/// Gives each access a frame, and logs whether it sent `Modified`.
fn try_each(accesses: &[(&str, Access)]) {
    fn watch(mut events: MessageReader<AssetEvent<Weapon>>) {
        for event in events.read() {
            if let AssetEvent::Modified { .. } = event {
                info!("Modified");
            }
        }
    }
    let (mut app, _, sword) = armoury();
    app.add_systems(Last, watch);
    for (what, access) in accesses {
        info!("{what}");
        access(&mut app.world_mut().resource_mut(), sword.id());
        app.run_frames(1);
    }
}
