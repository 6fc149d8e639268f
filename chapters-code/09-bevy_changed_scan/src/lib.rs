//! A faster stand-in for Bevy queries that filter on `Changed<T>` or `Added<T>`.
//!
//! Bevy's filters test one row at a time. [`Scan`] tests 64 at a time with SIMD, and
//! finds the same entities.
//!
//! | In place of | Use |
//! | --- | --- |
//! | `Query<D, F>` | [`Scan<D, F>`] |
//! | A test of each tick in a contiguous query | [`ScanRows`] |
//!
//! The feature `bevy_0_19` (the default) or `bevy_0_20` selects the version of Bevy.
//! `ecs_0_19` and `ecs_0_20` do the same without `bevy_asset` and its `AssetChanged`.

#![warn(missing_docs, clippy::undocumented_unsafe_blocks)]

#[cfg(all(feature = "ecs_0_19", feature = "ecs_0_20"))]
compile_error!(
    "the features `bevy_0_19` and `bevy_0_20` of bevy_changed_scan are both on. \
     `bevy_0_19` is a default: for Bevy 0.20, add `default-features = false`"
);

#[cfg(not(any(feature = "ecs_0_19", feature = "ecs_0_20")))]
compile_error!(
    "bevy_changed_scan does not know your version of Bevy. \
     Add `features = [\"bevy_0_19\"]` or `features = [\"bevy_0_20\"]`"
);

#[cfg(all(feature = "bevy_0_20", not(feature = "bevy_0_19")))]
extern crate bevy_asset_0_20 as bevy_asset;
#[cfg(all(feature = "ecs_0_20", not(feature = "ecs_0_19")))]
extern crate bevy_ecs_0_20 as bevy_ecs;
#[cfg(all(feature = "ecs_0_20", not(feature = "ecs_0_19")))]
extern crate bevy_tasks_0_20 as bevy_tasks;

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx2;
mod batch;
#[expect(unsafe_code, reason = "Bevy's way to fetch a row is unsafe")]
mod fetch;
mod filter;
mod loops;
#[allow(dead_code, reason = "`loops` uses it only on some targets")]
mod parallel;
#[expect(unsafe_code, reason = "`SystemParam` is an unsafe trait")]
mod param;
mod rows;
mod scan;
mod sieve;
mod simd;
mod single_column;
mod sources;
mod window;

pub use filter::{RowByRow, ScanFilter};
pub use loops::{ScanIter, ScanParIter};
pub use rows::{Rows, ScanRows};
pub use scan::Scan;
pub use single_column::{AddedScan, ChangedScan};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
