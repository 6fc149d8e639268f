//! Weeks of ticks in an instant.

use bevy::prelude::*;

/// Moves the world's tick on by `ticks`, wrapping as Bevy does. It runs no
/// systems and clamps nothing: that is for `World::check_change_ticks`.
// ANCHOR: advance_ticks
// This crate is always optimised, which folds the loop into one addition.
// Inlined into an unoptimised caller, it would run step by step.
#[inline(never)]
pub fn advance_ticks(world: &mut World, ticks: u32) {
    for _ in 0..ticks {
        world.increment_change_tick();
    }
}
// ANCHOR_END: advance_ticks

/// Passes `ticks` as a running game would, with Bevy's scan whenever it is due.
pub fn fast_forward(world: &mut World, mut ticks: u64) {
    // Divides `CHECK_TICK_THRESHOLD`, so that scans come on time.
    const STRIDE: u64 = 100_000;
    while ticks > 0 {
        let step = ticks.min(STRIDE);
        advance_ticks(world, step as u32);
        world.check_change_ticks();
        ticks -= step;
    }
}
