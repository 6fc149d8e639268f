//! Chapter 12: one game, tuned in stages.

pub mod army;
pub mod bars;
pub mod column;
pub mod damage;
pub mod game;
pub mod movement;
pub mod revival;
pub mod scenes;
pub mod stage;
