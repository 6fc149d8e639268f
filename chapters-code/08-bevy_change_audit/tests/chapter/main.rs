//! One test binary for the chapter, because each one links Bevy again.

// Bevy's derives see these crates in the manifest, and use their names.
#[cfg(feature = "bevy_0_20")]
extern crate bevy_app_0_20 as bevy_app;
#[cfg(feature = "bevy_0_20")]
extern crate bevy_asset_0_20 as bevy_asset;
#[cfg(feature = "bevy_0_20")]
extern crate bevy_ecs_0_20 as bevy_ecs;
#[cfg(feature = "bevy_0_20")]
extern crate bevy_reflect_0_20 as bevy_reflect;

#[path = "../../examples/audit.rs"]
#[expect(dead_code, reason = "the example's `main`")]
mod audit;
#[cfg(feature = "track_location")]
#[path = "../../examples/locations.rs"]
#[expect(dead_code, reason = "the example's `main`")]
mod locations;

mod all_types;
mod assets;
mod attribution;
mod game;
#[cfg(feature = "track_location")]
mod lines;
mod many_values;
mod memory;
mod prices;
mod random_games;
mod reflection;
mod reports;
// Findings gain a path with `track_location`, so these logs would differ.
#[cfg(not(feature = "track_location"))]
mod scenes;
mod schedules;
mod settings;
mod shipping;
mod soundness;
mod users;
mod values;
