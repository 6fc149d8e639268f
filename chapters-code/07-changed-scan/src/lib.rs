//! A faster stand-in for Bevy's Changed and Added filters.

#[cfg(feature = "bevy_0_20")]
extern crate bevy_ecs_0_20 as bevy_ecs;

mod scan;

pub use scan::ChangedScan;
