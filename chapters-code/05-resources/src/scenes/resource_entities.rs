//! Resources seen from the `World`, where each is a component of an entity.

use bevy::{
    ecs::{query::QueryFilter, resource::IsResource},
    prelude::*,
};
use harness::{RunFrames, on_frames};

use super::{skirmish, widen};
use crate::{
    bars::{Bar, BarWidth, resize_bars},
    difficulty::{Difficulty, raise_difficulty},
    direct::*,
};

pub fn write_late_in_a_frame() {
    let readers = (
        ask_res,
        ask_shared_world,
        ask_exclusive_world,
        ask_with_own_tick,
    );
    skirmish()
        .add_systems(Update, readers.chain())
        .add_systems(PostUpdate, widen.run_if(on_frames([2])))
        .run_frames(4);
}

pub fn filter_and_observer() {
    let mut app = skirmish();
    app.add_observer(hide_bars)
        .add_systems(Update, (widen.run_if(on_frames([3])), watch_width).chain())
        .run_frames(4);
    info!("the resource is removed");
    app.world_mut().remove_resource::<BarWidth>();
}

pub fn read_in_scope() {
    watch_for_3_frames(skirmish().add_systems(PreUpdate, trim_bars_in_scope));
}

pub fn read_from_copy() {
    watch_for_3_frames(skirmish().add_systems(PreUpdate, trim_bars_from_copy));
}

fn watch_for_3_frames(app: &mut App) {
    app.add_observer(hide_bars)
        .add_systems(Update, resize_bars.run_if(resource_changed::<BarWidth>))
        .run_frames(3);
}

pub fn spawned_on_units() {
    let mut world = World::new();
    // ANCHOR: spawn
    let knight = world.spawn((Name::new("knight"), BarWidth(80.0))).id();
    let goblin = world.spawn((Name::new("goblin"), BarWidth(20.0))).id();
    // ANCHOR_END: spawn
    info!("the resource is {}", world.resource::<BarWidth>().0);
    for unit in world.entity([knight, goblin]) {
        let name = unit.get::<Name>().expect("units have names");
        info!(
            "{name} has {:?}",
            unit.get::<BarWidth>().map(|width| width.0)
        );
    }
}

pub fn immutable_resource() {
    skirmish()
        .insert_resource(Difficulty(1))
        .add_systems(Update, raise_difficulty)
        .run_frames(4);
}

/// Two ways to despawn "everything" at the end of a level.
pub fn clearing_the_level() {
    clear::<Without<IsResource>>("Without<IsResource>");
    clear::<With<Bar>>("With<Bar>");
}

fn clear<F: QueryFilter>(filter: &str) {
    #[derive(Event)]
    struct Horn;

    let mut world = World::new();
    world.spawn(Bar::default());
    world.add_observer(|_: On<Horn>| info!("  the observer runs"));
    let registered = world.register_system(|| info!("  the registered system runs"));

    let doomed: Vec<_> = world.query_filtered::<Entity, F>().iter(&world).collect();
    info!("{filter} despawns {}", doomed.len());
    doomed
        .into_iter()
        .for_each(|entity| _ = world.despawn(entity));
    world.trigger(Horn);
    if world.run_system(registered).is_err() {
        info!("  the registered system is gone");
    }
}
