//! Chapter 4: what happens when the tick counter wraps.

mod fast_forward;

pub use fast_forward::advance_ticks;
