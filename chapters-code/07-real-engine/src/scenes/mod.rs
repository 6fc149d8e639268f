//! The scenes of each example, and what they share.

pub mod frame;
pub mod marks;
pub mod plugins;
pub mod stage;
pub mod wakes;
