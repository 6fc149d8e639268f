//! Chapter 8: summary ticks and parallel contiguous queries.

pub use bevy_ecs;
