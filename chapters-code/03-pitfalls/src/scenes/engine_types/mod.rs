//! When Bevy's own systems mark Bevy's own types.

mod assets;
mod hierarchy;
mod input;
mod states;
mod transforms;

pub use assets::*;
pub use hierarchy::*;
pub use input::*;
pub use states::*;
pub use transforms::*;
