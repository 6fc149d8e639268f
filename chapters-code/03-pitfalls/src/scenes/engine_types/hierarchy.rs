//! Equipment changes hands.

use bevy::prelude::*;
use harness::RunFrames;

use crate::engine::hierarchy::{list_empty_handed, list_equipment};

pub fn last_child() {
    disarm_knight(&mut harness::app());
}

pub fn last_child_noticed() {
    disarm_knight(harness::app().add_systems(PostUpdate, list_empty_handed));
}

fn disarm_knight(app: &mut App) {
    let [_, sword, shield] = equip_knight(app);
    for (item, name) in [(shield, "shield"), (sword, "sword")] {
        info!("the {name} is despawned");
        app.world_mut().despawn(item);
        app.run_frames(1);
    }
}

pub fn same_parent() {
    let mut app = harness::app();
    let [knight, sword, _] = equip_knight(&mut app);
    info!("sword: insert_if_neq(ChildOf(knight))");
    let mut commands = app.world_mut().commands();
    commands.entity(sword).insert_if_neq(ChildOf(knight));
    app.world_mut().flush();
    app.run_frames(1);
    info!("sword: insert(ChildOf(knight))");
    app.world_mut().entity_mut(sword).insert(ChildOf(knight));
    app.run_frames(1);
}

/// Runs a first frame, and returns the knight, his sword and his shield.
pub fn equip_knight(app: &mut App) -> [Entity; 3] {
    let world = app.world_mut();
    let knight = world.spawn(Name::new("knight")).id();
    let [sword, shield] = ["sword", "shield"]
        .map(|name| world.spawn((Name::new(name), ChildOf(knight))).id());
    app.add_systems(Update, list_equipment).run_frames(1);
    [knight, sword, shield]
}
