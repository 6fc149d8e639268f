//! Draw the bar of every unit that changed, in an army of any size.

use bevy::prelude::*;
use exercises::game::{Health, HealthBars};

fn update_bars(
    units: Query<(Entity, Ref<Health>)>,
    mut bars: ResMut<HealthBars>,
) -> Result {
    for (entities, healths) in units.contiguous_iter()? {
        let (last_run, now) = (healths.last_run_tick(), healths.this_run_tick());
        for (block, ticks) in healths.changed_ticks_slice().chunks_exact(64).enumerate() {
            let mut mask = 0_u64;
            for (bit, tick) in ticks.iter().enumerate() {
                mask |= u64::from(tick.is_newer_than(last_run, now)) << bit;
            }
            while mask != 0 {
                let row = block * 64 + mask.trailing_zeros() as usize;
                bars.draw(entities[row], &healths[row]);
                mask &= mask - 1;
            }
        }
    }
    Ok(())
}

fn plugin(app: &mut App) {
    app.add_systems(Update, update_bars);
}

workshop::check!(exercises::lost_tail, plugin);
