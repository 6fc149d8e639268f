//! Systems that show [`Health`](crate::health::Health) through one of Bevy's types.
//!
//! Each comes twice: as it is usually first written, and with a guard.

pub mod assets;
pub mod objects;
pub mod text;
pub mod ui;
