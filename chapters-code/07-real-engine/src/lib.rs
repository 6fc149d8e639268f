//! Chapter 7: what Bevy itself watches, and what a false change costs there.

pub mod health;
pub mod prices;
pub mod writers;
