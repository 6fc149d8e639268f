//! One test binary for the chapter, because each one links Bevy again.

// Bevy's derives see `bevy_ecs` in the manifest, and use that name.
#[cfg(feature = "bevy_0_20")]
extern crate bevy_ecs_0_20 as bevy_ecs;

#[path = "../../examples/audit.rs"]
#[expect(dead_code, reason = "the example's `main`")]
mod audit;
#[cfg(feature = "track_location")]
#[path = "../../examples/locations.rs"]
#[expect(dead_code, reason = "the example's `main`")]
mod locations;

mod attribution;
mod game;
#[cfg(feature = "track_location")]
mod lines;
mod memory;
mod random_games;
mod reports;
// Findings gain a path with `track_location`, so these logs would differ.
#[cfg(not(feature = "track_location"))]
mod scenes;
mod schedules;
mod users;
mod values;
