//! Chapter 10: summary ticks and parallel contiguous queries.

pub mod also_new;
pub mod components;
pub mod parallel;
pub mod readers;
pub mod scenes;
pub mod writers;

// For crates in which `bevy` is still 0.19.
pub use bevy_ecs;
pub use bevy_tasks;
