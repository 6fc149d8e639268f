//! A faster stand-in for Bevy's `Changed<T>` and `Added<T>` filters.
//!
//! Bevy's filters test one row at a time. This crate tests 64 rows at a time with
//! SIMD, finds exactly the same entities, and allocates nothing.
//!
//! | In place of | Use |
//! | --- | --- |
//! | `Query<(Entity, &T), (Changed<T>, F)>` | [`ChangedScan<T, F>`] |
//! | `Query<(Entity, &T), (Added<T>, F)>` | [`AddedScan<T, F>`] |
//! | Either filter, with other columns | [`ScanRows`] in a contiguous query |
//!
//! The feature `bevy_0_19` (the default) or `bevy_0_20` selects the version of Bevy.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(all(feature = "bevy_0_19", feature = "bevy_0_20"))]
compile_error!(
    "the features `bevy_0_19` and `bevy_0_20` of bevy_changed_scan are both on. \
     `bevy_0_19` is a default: for Bevy 0.20, add `default-features = false`"
);

#[cfg(not(any(feature = "bevy_0_19", feature = "bevy_0_20")))]
compile_error!(
    "bevy_changed_scan does not know your version of Bevy. \
     Add `features = [\"bevy_0_19\"]` or `features = [\"bevy_0_20\"]`"
);

#[cfg(all(feature = "bevy_0_20", not(feature = "bevy_0_19")))]
extern crate bevy_ecs_0_20 as bevy_ecs;

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx2;
mod batch;
mod params;
mod prefetch;
mod rows;
mod scan;
mod simd;
mod window;

pub use params::{AddedScan, ChangedScan};
pub use rows::{Rows, ScanRows};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
