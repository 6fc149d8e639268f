//! The steps from Bevy's filter to the library. Each visits the changed rows of
//! one table.

use bevy::{
    ecs::change_detection::{MAX_CHANGE_AGE, Tick},
    prelude::*,
};
use fearless_simd::{Level, dispatch, prelude::*, u32x16};

// ANCHOR: slice
pub fn slice<T>(column: &ContiguousRef<T>, mut visit: impl FnMut(usize)) {
    let (last_run, this_run) = (column.last_run_tick(), column.this_run_tick());
    for (row, tick) in column.changed_ticks_slice().iter().enumerate() {
        if tick.is_newer_than(last_run, this_run) {
            visit(row);
        }
    }
}
// ANCHOR_END: slice

// ANCHOR: window
/// This run's tick and the window's length. A stamp is new if `now - stamp < window`.
fn now_and_window<T>(column: &ContiguousRef<T>) -> (u32, u32) {
    let now = column.this_run_tick().get();
    let window = now.wrapping_sub(column.last_run_tick().get());
    (now, window.min(MAX_CHANGE_AGE))
}
// ANCHOR_END: window

// ANCHOR: mask
fn mask_of(ticks: &[Tick], now: u32, window: u32) -> u64 {
    ticks.iter().enumerate().fold(0, |mask, (bit, tick)| {
        mask | u64::from(now.wrapping_sub(tick.get()) < window) << bit
    })
}

fn walk(start: usize, mut mask: u64, visit: &mut impl FnMut(usize)) {
    while mask != 0 {
        visit(start + mask.trailing_zeros() as usize);
        mask &= mask - 1; // Clears the lowest set bit.
    }
}

pub fn masks<T>(column: &ContiguousRef<T>, mut visit: impl FnMut(usize)) {
    let (now, window) = now_and_window(column);
    for (block, ticks) in column.changed_ticks_slice().chunks(64).enumerate() {
        walk(block * 64, mask_of(ticks, now, window), &mut visit);
    }
}
// ANCHOR_END: mask

// ANCHOR: simd
#[inline(always)] // Or it is compiled without the instructions that dispatch chose.
fn simd_mask_of(simd: impl Simd, ticks: &[Tick; 64], now: u32, window: u32) -> u64 {
    let mut mask = 0;
    for (part, ticks) in ticks.as_chunks::<16>().0.iter().enumerate() {
        let ticks = u32x16::from_fn(simd, |lane| ticks[lane].get());
        let ages = u32x16::splat(simd, now) - ticks;
        mask |= ages.simd_lt(window).to_bitmask() << (part * 16);
    }
    mask
}

pub fn simd_masks<T>(column: &ContiguousRef<T>, mut visit: impl FnMut(usize)) {
    let (now, window) = now_and_window(column);
    let (blocks, tail) = column.changed_ticks_slice().as_chunks();
    dispatch!(Level::new(), simd => {
        for (block, ticks) in blocks.iter().enumerate() {
            walk(block * 64, simd_mask_of(simd, ticks, now, window), &mut visit);
        }
    });
    walk(blocks.len() * 64, mask_of(tail, now, window), &mut visit);
}
// ANCHOR_END: simd
