//! Three ways to heal every unit, all with the same resulting values.

use bevy::{ecs::change_detection::ContiguousMut, prelude::*};

use crate::health::Health;

// ANCHOR: unguarded
pub fn regenerate_unguarded(mut units: Query<&mut Health>) {
    for mut health in &mut units {
        *health = health.healed();
    }
}
// ANCHOR_END: unguarded

// ANCHOR: guarded
pub fn regenerate(mut units: Query<&mut Health>) {
    for mut health in &mut units {
        health.set_if_neq(health.healed());
    }
}
// ANCHOR_END: guarded

// ANCHOR: branchless
pub fn regenerate_branchless(mut units: Query<&mut Health>) -> Result {
    for column in units.contiguous_iter_mut()? {
        let (healths, mut ticks) = ContiguousMut::bypass_change_detection_split(column);
        let now = ticks.this_run();
        for (health, changed) in healths.iter_mut().zip(ticks.changed_mut()) {
            let healed = health.healed();
            // Both stores always happen, so the compiler needs no branch.
            *changed = if healed == *health { *changed } else { now };
            *health = healed;
        }
    }
    Ok(())
}
// ANCHOR_END: branchless
