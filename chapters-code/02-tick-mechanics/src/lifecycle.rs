//! Reactions that need no tick.

use bevy::{
    ecs::{entity_disabling::Disabled, lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};

use crate::game::Health;

/// How many units have lost their `Health`.
#[derive(Resource, Default)]
pub struct Fallen(pub usize);

// ANCHOR: three_ways
pub fn read_removals(mut removed: RemovedComponents<Health>, mut fallen: ResMut<Fallen>) {
    for _unit in removed.read() {
        fallen.0 += 1;
    }
}

// app.add_observer(observe_removal)
pub fn observe_removal(_: On<Remove, Health>, mut fallen: ResMut<Fallen>) {
    fallen.0 += 1;
}

// #[component(on_remove = removal_hook)] on `Health`
pub fn removal_hook(mut world: DeferredWorld, _: HookContext) {
    world.resource_mut::<Fallen>().0 += 1;
}
// ANCHOR_END: three_ways

/// The levels still to be shown on screen.
#[derive(Resource, Default)]
pub struct Banners(pub Vec<u32>);

// ANCHOR: level
#[derive(Component)]
#[component(immutable)]
pub struct Level(pub u32);

pub fn announce_level(
    inserted: On<Insert, Level>,
    levels: Query<&Level, Allow<Disabled>>,
    mut banners: ResMut<Banners>,
) -> Result {
    banners.0.push(levels.get(inserted.entity)?.0);
    Ok(())
}
// ANCHOR_END: level
