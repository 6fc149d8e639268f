//! Readers that keep, use up or borrow a window.

use bevy::{ecs::system::SystemChangeTick, prelude::*};

use crate::game::{Health, draw_bar};

/// The panel that holds the bars. It exists only while it is open.
#[derive(Component)]
pub struct Hud;

#[derive(Component)]
pub struct Selected;

// ANCHOR: pausing
pub fn return_early(hud: Query<&Hud>, units: Query<(&Name, &Health), Changed<Health>>) {
    if hud.is_empty() {
        return;
    }
    units.iter().for_each(draw_bar);
}

pub fn require_hud(_hud: Single<&Hud>, units: Query<(&Name, &Health), Changed<Health>>) {
    units.iter().for_each(draw_bar);
}
// ANCHOR_END: pausing

// ANCHOR: single
pub fn update_one_bar(unit: Single<(&Name, &Health), Changed<Health>>) {
    draw_bar(*unit);
}
// ANCHOR_END: single

// ANCHOR: selected
pub type SelectedAndChanged = (With<Selected>, Changed<Health>);
pub type SelectedAndStale = (With<Selected>, Or<(Changed<Health>, Added<Selected>)>);
// ANCHOR_END: selected

// ANCHOR: four_ways
pub fn ask_four_ways(
    queried: Single<(Ref<Health>, EntityRef)>,
    world: &World,
    ticks: SystemChangeTick,
) -> Option<[bool; 4]> {
    let (health, unit) = *queried;
    let from_world = world.entity(unit.id()).get_ref::<Health>()?;
    Some([
        health.is_changed(),
        unit.get_ref::<Health>()?.is_changed(),
        from_world.is_changed(),
        from_world.is_changed_after(ticks.last_run()),
    ])
}
// ANCHOR_END: four_ways
