//! Finds the Bevy systems that mark values as changed without changing them, and says
//! what each costs.
//!
//! Add [`ChangeAuditPlugin::all()`] to watch every component, resource and asset. What
//! it finds goes to the log, and to the [`ChangeAudit`] resource.
//!
//! ```
//! use bevy::prelude::*;
//! use bevy_change_audit::{ChangeAudit, ChangeAuditPlugin};
//!
//! #[derive(Component, Reflect)]
//! struct Health(u32);
//!
//! fn regenerate(mut units: Query<&mut Health>) {
//!     for mut health in &mut units {
//!         health.0 = (health.0 + 1).min(100);
//!     }
//! }
//!
//! let mut app = App::new();
//! app.add_plugins(ChangeAuditPlugin::all())
//!     .register_type::<Health>()
//!     .add_systems(Update, regenerate);
//! app.world_mut().spawn(Health(100));
//! app.update();
//! app.update();
//!
//! let audit = app.world().resource::<ChangeAudit>();
//! let worst = audit.redundant().next().unwrap();
//! assert!(worst.to_string().contains("`regenerate` in Update"));
//! ```
//!
//! # What counts
//!
//! A *step* is one run of a system, or the applying of one system's commands. The
//! audit compares values before and after the steps that could write to them.
//!
//! | Across one step | Marked as changed | Not marked |
//! | --- | --- | --- |
//! | The value is equal | [`Fault::Redundant`] | nothing |
//! | The value differs | nothing | [`Fault::Silent`], for a named type |
//! | The audit cannot tell | [`Fault::Uncompared`], if on every frame | nothing |
//!
//! So two systems whose writes cancel out are both honest, while writes that cancel
//! within one step are one redundant write. A value that was added during the step
//! is not judged, unless that happens on every frame: [`Fault::Reinserted`].
//!
//! [`Writer`] says when a system is named, and the README lists what the audit
//! cannot see.
//!
//! # Features
//!
//! | Feature | Use |
//! | --- | --- |
//! | `bevy_0_19` (default), `bevy_0_20` | Your Bevy version. Turn on exactly one |
//! | `track_location` | Adds file and line to findings, and a cost to every write |
//! | `hotpatching` | Needed exactly when Bevy's feature of that name is on |

#![warn(missing_docs)]

#[cfg(not(any(feature = "bevy_0_19", feature = "bevy_0_20")))]
compile_error!(
    "bevy_change_audit needs to know your Bevy version: \
     turn on its feature `bevy_0_19` or `bevy_0_20`"
);
#[cfg(all(feature = "bevy_0_19", feature = "bevy_0_20"))]
compile_error!(
    "bevy_change_audit has both `bevy_0_19` (its default) and `bevy_0_20` on: \
     for Bevy 0.20, add `default-features = false` to the dependency"
);

#[cfg(all(feature = "bevy_0_20", not(feature = "bevy_0_19")))]
extern crate bevy_app_0_20 as bevy_app;
#[cfg(all(feature = "bevy_0_20", not(feature = "bevy_0_19")))]
extern crate bevy_asset_0_20 as bevy_asset;
#[cfg(all(feature = "bevy_0_20", not(feature = "bevy_0_19")))]
extern crate bevy_ecs_0_20 as bevy_ecs;
#[cfg(all(feature = "bevy_0_20", not(feature = "bevy_0_19")))]
extern crate bevy_platform_0_20 as bevy_platform;
#[cfg(all(feature = "bevy_0_20", not(feature = "bevy_0_19")))]
extern crate bevy_reflect_0_20 as bevy_reflect;
#[cfg(all(feature = "bevy_0_20", not(feature = "bevy_0_19")))]
extern crate bevy_utils_0_20 as bevy_utils;

// Each module uses only those listed before it.
mod engine;

mod report;

mod watch;

mod named;
mod pricing;
mod sampled;

mod steps;

mod audit;

mod plugin;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use audit::ChangeAudit;
pub use plugin::{AllTypes, Auditable, ChangeAuditPlugin};
pub use report::finding::{Fault, Finding, Price, Writer};

/// A panic in the game should not be followed by one in the audit.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
