//! Chapter 4: what happens when the tick counter wraps.

pub mod compare;
pub mod deadlines;
mod fast_forward;
pub mod readers;
pub mod scenes;
pub mod skirmish;
pub mod stored;

pub use fast_forward::{advance_ticks, fast_forward};
