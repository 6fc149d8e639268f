//! Chapter 6: contiguous queries and SIMD.

pub mod components;
pub mod kernels;
pub mod movement;

pub use components::{Position, Velocity};
pub use movement::integrate;
