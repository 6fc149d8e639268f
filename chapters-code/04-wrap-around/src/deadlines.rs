//! How long a game has before each limit of the counter.

use bevy::ecs::change_detection::{CHECK_TICK_THRESHOLD, MAX_CHANGE_AGE};

/// The ticks from one scan to the next.
pub const SCAN: u64 = CHECK_TICK_THRESHOLD as u64;
/// The age at which a change is lost.
pub const TOO_OLD: u64 = MAX_CHANGE_AGE as u64;
/// The ticks in one lap of the counter.
pub const LAP: u64 = 1 << u32::BITS;

// ANCHOR: hours
pub fn hours(ticks: u64, ticks_per_frame: u32, frames_per_second: u32) -> f64 {
    let frames = ticks as f64 / f64::from(ticks_per_frame);
    frames / f64::from(frames_per_second) / 3600.0
}
// ANCHOR_END: hours
