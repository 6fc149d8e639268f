//! `Tick::is_newer_than`, reduced to one subtraction and one comparison.

use bevy_ecs::change_detection::{CHECK_TICK_THRESHOLD, MAX_CHANGE_AGE, Tick};

/// The `len` ticks up to and including `this_run`: those that count as new.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub this_run: u32,
    pub len: u32,
}

impl Window {
    #[inline]
    pub fn new(last_run: Tick, this_run: Tick) -> Self {
        let this_run = this_run.get();
        let len = this_run.wrapping_sub(last_run.get()).min(MAX_CHANGE_AGE);
        Self { this_run, len }
    }

    /// Bevy also clamps the tick's age to `MAX_CHANGE_AGE`. That cannot alter
    /// the answer, because such an age is not below `len` either way.
    #[inline]
    pub fn contains(self, tick: Tick) -> bool {
        self.this_run.wrapping_sub(tick.get()) < self.len
    }

    /// Whether `tick` is from before the window. A write through `DeferredWorld` can
    /// leave one that is from just after it.
    #[inline]
    pub fn starts_after(self, tick: Tick) -> bool {
        let age = self.this_run.wrapping_sub(tick.get());
        (self.len..=MAX_CHANGE_AGE + CHECK_TICK_THRESHOLD).contains(&age)
    }
}
