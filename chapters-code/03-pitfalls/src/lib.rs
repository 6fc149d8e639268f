//! Chapter 3: false changes and unseen ones.

pub mod derived;
pub mod engine;
pub mod experiment;
pub mod foreign;
pub mod guards;
pub mod health;
pub mod regeneration;
pub mod scenes;
pub mod slider;
pub mod survey;
pub mod unseen;
