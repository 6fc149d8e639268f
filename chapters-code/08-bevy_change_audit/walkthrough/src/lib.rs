//! A small game on `DefaultPlugins` with a slow frame, for the audit to question.

pub mod army;
pub mod display;
pub mod game;
pub mod minimap;
pub mod roster;
pub mod scenes {
    pub mod walkthrough;
}
pub mod tags;

/// For the benchmarks, which reach the renderer only through this package.
pub use no_gpu;
