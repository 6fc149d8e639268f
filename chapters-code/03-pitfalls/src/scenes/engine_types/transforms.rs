//! When `GlobalTransform` is written, and whose.

use bevy::prelude::*;
use harness::{RunFrames, on_frames};

use crate::{
    engine::transforms::{MapPosition, locate_in_update, update_map_positions},
    scenes::spatial_app,
};

pub fn spawned_at_origin() {
    fn spawn_goblin(mut commands: Commands) {
        commands.spawn(Transform::from_xyz(7.0, 0.0, 0.0));
        info!("goblin is spawned at x = 7");
    }
    fn locate_later(units: Query<&GlobalTransform, Added<Transform>>) {
        for global in &units {
            let x = global.translation().x;
            info!("after propagation: GlobalTransform has x = {x}");
        }
    }
    let spawn = spawn_goblin.run_if(on_frames([2]));
    spatial_app()
        .add_systems(Update, (spawn, locate_in_update).chain())
        .add_systems(PostUpdate, locate_later.after(TransformSystems::Propagate))
        .run_frames(2);
}

/// A knight, his sword and his shield, after their first frame.
pub fn armed_knight() -> (App, [Entity; 3]) {
    let mut app = spatial_app();
    let world = app.world_mut();
    let parts = ["knight", "sword", "shield"].map(|name| {
        let part = (Name::new(name), Transform::IDENTITY, MapPosition::default());
        world.spawn(part).id()
    });
    world.entity_mut(parts[0]).add_children(&parts[1..]);
    app.add_systems(Last, (update_map_positions, list_marks).chain())
        .run_frames(1);
    (app, parts)
}

fn list_marks(parts: Query<(&Name, Ref<GlobalTransform>, Ref<MapPosition>)>) {
    for (name, global, map) in parts.iter().sort::<&Name>() {
        if global.is_changed() && !global.is_added() {
            info!("GlobalTransform changed: {name}");
        }
        if map.is_changed() && !map.is_added() {
            info!("MapPosition changed: {name}");
        }
    }
}

pub fn moved_child() {
    let (mut app, [_, sword, _]) = armed_knight();
    info!("the sword is moved");
    app.world_mut()
        .entity_mut(sword)
        .insert(Transform::from_xyz(1.0, 0.0, 0.0));
    app.run_frames(2);
}
