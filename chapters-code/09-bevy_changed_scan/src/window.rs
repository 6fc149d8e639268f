//! `Tick::is_newer_than`, reduced to one subtraction and one comparison.

use bevy_ecs::change_detection::{ContiguousRef, MAX_CHANGE_AGE, Tick};

/// The `len` ticks up to and including `this_run`: those that count as new.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub this_run: u32,
    pub len: u32,
}

impl Window {
    #[inline]
    pub fn of<T>(column: &ContiguousRef<T>) -> Self {
        let this_run = column.this_run_tick().get();
        let since_last_run = this_run.wrapping_sub(column.last_run_tick().get());
        let len = since_last_run.min(MAX_CHANGE_AGE);
        Self { this_run, len }
    }

    /// Bevy also clamps the tick's age to `MAX_CHANGE_AGE`. That cannot alter
    /// the answer, because such an age is not below `len` either way.
    #[inline]
    pub fn contains(self, tick: Tick) -> bool {
        self.this_run.wrapping_sub(tick.get()) < self.len
    }
}
