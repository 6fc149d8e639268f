//! Ways to write health, and whether each keeps the summary right.

use bevy_ecs::prelude::*;

use crate::components::{Health, Points};

pub fn heal_for<T: Points>(mut units: Query<&mut T>) {
    for mut health in &mut units {
        *health.points() += 1;
    }
}

pub fn heal_for_each<T: Points>(mut units: Query<&mut T>) {
    units
        .iter_mut()
        .for_each(|mut health| *health.points() += 1);
}

pub fn heal_tables<T: Points>(mut units: Query<&mut T>) -> Result {
    for healths in units.contiguous_iter_mut()? {
        healths.into_iter().for_each(|health| *health.points() += 1);
    }
    Ok(())
}

// ANCHOR: stamp_by_hand
/// A mistake: the row's tick moves and the summary does not.
pub fn stamp_by_hand(healths: &mut ContiguousMut<Health>, row: usize, health: Health) {
    healths.bypass_change_detection()[row] = health;
    healths.changed_ticks_slice_mut()[row] = healths.this_run_tick();
}
// ANCHOR_END: stamp_by_hand

// ANCHOR: write_row
pub fn write_row(healths: &mut ContiguousMut<Health>, row: u32, health: Health) {
    healths.reborrow().slice(row..row + 1)[0] = health;
}
// ANCHOR_END: write_row
