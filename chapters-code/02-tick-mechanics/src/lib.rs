//! Chapter 2: the ticks behind change detection.

pub mod cost;
pub mod filters;
pub mod game;
pub mod lifecycle;
pub mod order;
pub mod scenes;
pub mod trace;
pub mod watcher;
pub mod windows;
