//! Resources reached through the `World`, and as components.

use bevy::{ecs::system::SystemChangeTick, prelude::*};

use crate::bars::{Bar, BarWidth};

// ANCHOR: ask_res
pub fn ask_res(width: Res<BarWidth>) {
    if width.is_changed() {
        info!("Res sees a change");
    }
}
// ANCHOR_END: ask_res

// ANCHOR: ask_world
pub fn ask_shared_world(world: &World) {
    if world.is_resource_changed::<BarWidth>() {
        info!("&World sees a change");
    }
}

pub fn ask_exclusive_world(world: &mut World) {
    if world.is_resource_changed::<BarWidth>() {
        info!("&mut World sees a change");
    }
}
// ANCHOR_END: ask_world

// ANCHOR: own_tick
pub fn ask_with_own_tick(world: &World, ticks: SystemChangeTick) {
    let width = world.resource_ref::<BarWidth>();
    if width.is_changed_after(ticks.last_run()) {
        info!("own tick sees a change");
    }
}
// ANCHOR_END: own_tick

// ANCHOR: scope
pub fn trim_bars_in_scope(world: &mut World) {
    world.resource_scope(|world, width: Mut<BarWidth>| trim_bars(world, &width));
}
// ANCHOR_END: scope

// ANCHOR: copy
pub fn trim_bars_from_copy(world: &mut World) {
    let width = *world.resource::<BarWidth>();
    trim_bars(world, &width);
}
// ANCHOR_END: copy

fn trim_bars(world: &mut World, width: &BarWidth) {
    for mut bar in world.query::<&mut Bar>().iter_mut(world) {
        bar.0 = bar.0.min(width.0);
    }
}

// ANCHOR: as_component
pub fn watch_width(widths: Query<&BarWidth, Changed<BarWidth>>) {
    for width in &widths {
        info!("Changed<BarWidth> matches: {}", width.0);
    }
}

pub fn hide_bars(_: On<Remove, BarWidth>) {
    info!("Remove observer runs");
}
// ANCHOR_END: as_component
