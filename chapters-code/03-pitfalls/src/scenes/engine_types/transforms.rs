//! When `GlobalTransform` is written, and whose.

use bevy::prelude::*;
use harness::{RunFrames, on_frames};

use crate::{
    engine::transforms::{
        Follows, MapPosition, follow, locate_in_update, update_map_positions,
    },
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

/// Where a camera is drawn on the frame in which its target jumps to x = 7.
pub fn following_camera() {
    fn copy_global(
        mut camera: Single<(&Follows, &mut Transform)>,
        targets: Query<&GlobalTransform>,
    ) -> Result {
        camera.1.translation = targets.get(camera.0.0)?.translation();
        Ok(())
    }
    let row = |label, add_follower: fn(&mut App) -> &mut App| {
        let mut app = spatial_app();
        let knight = app.world_mut().spawn(Transform::IDENTITY).id();
        let camera = app
            .world_mut()
            .spawn((Transform::IDENTITY, Follows(knight)))
            .id();
        add_follower(&mut app).update();
        app.world_mut()
            .entity_mut(knight)
            .insert(Transform::from_xyz(7.0, 0.0, 0.0));
        app.update();
        let drawn = app
            .world()
            .get::<GlobalTransform>(camera)
            .expect("it is required");
        info!("{label:34}x = {}", drawn.translation().x);
    };
    row("GlobalTransform, in Update", |app| {
        app.add_systems(Update, copy_global)
    });
    row("the same, after propagation", |app| {
        app.add_systems(PostUpdate, copy_global.after(TransformSystems::Propagate))
    });
    row("follow, before propagation", |app| {
        app.add_systems(PostUpdate, follow.before(TransformSystems::Propagate))
    });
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
