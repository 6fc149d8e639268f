//! A reader with work outside its loop, and ways to skip it.

use bevy::prelude::*;

use crate::game::Health;

// ANCHOR: unskipped
pub fn sort_roster(hurt: Query<&Name, Changed<Health>>) {
    hurt.iter().for_each(update_row);
    info!("roster sorted");
}
// ANCHOR_END: unskipped

// ANCHOR: populated
pub fn sort_roster_if_hurt(hurt: Populated<&Name, Changed<Health>>) {
    hurt.iter().for_each(update_row);
    info!("roster sorted");
}
// ANCHOR_END: populated

// ANCHOR: two_inputs
pub fn sort_roster_if_stale(
    hurt: Query<&Name, Changed<Health>>,
    mut fallen: RemovedComponents<Health>,
) {
    let any_fell = fallen.read().count() > 0;
    if hurt.is_empty() && !any_fell {
        return;
    }
    hurt.iter().for_each(update_row);
    info!("roster sorted");
}
// ANCHOR_END: two_inputs

fn update_row(name: &Name) {
    info!("row updated: {name}");
}
