use exercises::game::FULL_HEALTH;
use summary_ticks::{bevy_ecs::prelude::*, components::Health};

// ANCHOR: fix
fn regenerate(mut units: Query<&mut Health>) -> Result {
    for mut healths in units.contiguous_iter_mut()? {
        for row in 0..healths.len() as u32 {
            // A column of one row, which still shares the table's summary.
            let mut health = healths.reborrow().slice(row..row + 1);
            if health[0].0 < FULL_HEALTH {
                health[0].0 += 1;
            }
        }
    }
    Ok(())
}
// ANCHOR_END: fix

fn add_systems(schedule: &mut Schedule) {
    schedule.add_systems(regenerate);
}

workshop::check!(stale_summary, add_systems);
