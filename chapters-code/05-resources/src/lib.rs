//! Chapter 5: change detection on resources.

pub mod bars;
pub mod cost;
pub mod damage;
pub mod difficulty;
pub mod direct;
pub mod scenes;
pub mod settings;
