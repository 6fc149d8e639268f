//! One test binary for the chapter, because each one links Bevy again.

// Bevy's derives see `bevy_ecs` in the manifest, and use that name.
#[cfg(feature = "ecs_0_20")]
extern crate bevy_ecs_0_20 as bevy_ecs;

mod allocation;
mod as_parameter;
mod assets;
mod components;
mod seeded;
#[path = "../../examples/skirmish/scenes.rs"]
mod skirmish;
mod usage;
