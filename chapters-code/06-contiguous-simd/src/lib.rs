//! Chapter 6: contiguous queries and SIMD.

pub mod components;
pub mod fallback;
pub mod health;
pub mod kernels;
pub mod marking;
pub mod movement;
pub mod published;
pub mod scenes;
pub mod total;

pub use components::{Position, Velocity};
pub use movement::{integrate, integrate_untracked};
