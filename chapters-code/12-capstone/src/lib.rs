//! Chapter 12: one game, tuned in stages.

pub mod army;
pub mod bars;
pub mod damage;
pub mod game;
pub mod movement;
pub mod muster;
pub mod revival;
pub mod scenes;
pub mod stage;
