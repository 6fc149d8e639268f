//! Chapter 4: what happens when the tick counter wraps.

pub mod compare;
pub mod deadlines;
pub mod readers;
pub mod scenes;
pub mod skirmish;
pub mod stored;
