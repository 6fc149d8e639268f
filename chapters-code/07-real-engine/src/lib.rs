//! Chapter 7: what Bevy itself watches, and what a false change costs there.

pub mod editor;
pub mod extraction;
pub mod health;
pub mod input;
pub mod nameplates;
pub mod prices;
pub mod rollback;
pub mod scenes;
pub mod sync;
pub mod writers;

/// For the benchmarks, which start the price list's apps.
pub use no_gpu;
