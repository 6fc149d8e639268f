//! The same update on one thread and on the task pool.

use bevy_ecs::prelude::*;

use crate::components::Health;

// ANCHOR: parallel
pub fn update_in_parallel(
    units: &mut Query<&mut Health>,
    update: impl Fn(&mut [Health]) + Sync,
) -> Result {
    units
        .contiguous_par_iter_mut()?
        .for_each(|mut healths| update(&mut healths));
    Ok(())
}
// ANCHOR_END: parallel

pub fn update_in_turn(
    units: &mut Query<&mut Health>,
    update: impl Fn(&mut [Health]),
) -> Result {
    units
        .contiguous_iter_mut()?
        .for_each(|mut healths| update(&mut healths));
    Ok(())
}

/// Light work: one addition a row.
pub fn heal(healths: &mut [Health]) {
    healths.iter_mut().for_each(|health| health.0 += 1);
}

/// Heavier work: sixteen square roots a row, each waiting for the last.
pub fn roots(healths: &mut [Health]) {
    for health in healths {
        health.0 = (0..16).fold(health.0 as f32, |x, _| (x + 1.0).sqrt()) as u32;
    }
}
