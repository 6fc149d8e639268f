//! Chapter 1: do the work only for what changed.

pub mod bars;
pub mod cost;
pub mod player;
pub mod scenes;
