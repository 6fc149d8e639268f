//! Chapter 2: the ticks behind change detection.

pub mod conflicts;
pub mod cost;
pub mod filters;
pub mod game;
pub mod gates;
pub mod lifecycle;
pub mod order;
pub mod scenes;
pub mod trace;
pub mod watcher;
pub mod windows;
