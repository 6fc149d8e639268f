//! Writing and reading the ticks of single rows in a contiguous query.

use bevy::prelude::*;

use crate::components::Health;

// ANCHOR: cap_health
pub fn cap_health(mut units: Query<&mut Health>) -> Result {
    for mut healths in units.contiguous_iter_mut()? {
        let now = healths.this_run_tick();
        for row in 0..healths.len() {
            if healths[row].0 > 100.0 {
                healths.bypass_change_detection()[row].0 = 100.0;
                healths.changed_ticks_slice_mut()[row] = now;
            }
        }
    }
    Ok(())
}
// ANCHOR_END: cap_health

// ANCHOR: count_changed
pub fn count_changed(units: Query<Ref<Health>>) -> Result<usize> {
    let mut count = 0;
    for healths in units.contiguous_iter()? {
        let (_values, ticks) = ContiguousRef::split(healths);
        count += ticks.is_changed_iter().filter(|&changed| changed).count();
    }
    Ok(count)
}
// ANCHOR_END: count_changed
