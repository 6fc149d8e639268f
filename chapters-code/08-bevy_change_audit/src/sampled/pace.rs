//! How often the audit of all types looks.

/// The number of frames in a row that stand for "on every frame".
pub const STREAK: u32 = 8;

// A fault that starts just after a sample is found within the sum of these three.
/// The longest rest of a step that stamps nothing.
pub const LONGEST_IDLE_REST: u64 = 64;
/// The longest rest of a step that has a suspect.
pub const LONGEST_REST: u64 = 32;
/// The frames in which a sweep comes round to every entity.
pub const SWEEP_FRAMES: u64 = 192;

/// Work is counted, in rough nanoseconds, and not timed: the same game is then sampled
/// in the same way on any machine.
pub mod work {
    pub const COLUMN: usize = 30;
    pub const REFLECTED_PART: usize = 15;
    pub const TICKS_IN_A_NANOSECOND: usize = 4;
    /// What a step may use for each of its runs.
    pub const ALLOWED: usize = 5_000;
    /// Bevy's steps are many, and are left out of the report.
    pub const ALLOWED_FOR_BEVY: usize = 150;
}
