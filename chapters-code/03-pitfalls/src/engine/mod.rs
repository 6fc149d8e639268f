//! Systems that read and write Bevy's own types.

pub mod assets;
pub mod hierarchy;
pub mod states;
pub mod transforms;
