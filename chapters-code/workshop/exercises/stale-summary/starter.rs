//! Mark each healed row so that a reader who trusts the summary tick finds it.

use exercises::game::FULL_HEALTH;
use summary_ticks::{bevy_ecs::prelude::*, components::Health};

fn regenerate(mut units: Query<&mut Health>) -> Result {
    for mut healths in units.contiguous_iter_mut()? {
        for row in 0..healths.len() {
            if healths[row].0 < FULL_HEALTH {
                healths.bypass_change_detection()[row].0 += 1;
                healths.changed_ticks_slice_mut()[row] = healths.this_run_tick();
            }
        }
    }
    Ok(())
}

fn add_systems(schedule: &mut Schedule) {
    schedule.add_systems(regenerate);
}

workshop::check!(stale_summary, add_systems);
