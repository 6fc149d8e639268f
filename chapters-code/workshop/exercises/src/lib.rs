//! The workshop's exercises. `exercises.toml` lists them, and each has a folder.
//!
//! | File | Holds |
//! | --- | --- |
//! | `check.rs` | The game around the learner's code, its story and its random games |
//! | `starter.rs` | What `cargo workshop start` copies |
//! | `solution.rs` | What `cargo workshop solution` prints |
//! | `grading.rs` | Tests of the check against both, and against other answers |
//!
//! Readers are invited to break the chapters' code, so none of it is used here.

mod events;
pub mod game;
pub mod judge;
pub mod orders;
pub mod playtest;
pub mod script;
pub mod usher;

include!(concat!(env!("OUT_DIR"), "/checks.rs"));

use std::io;

use bevy::{
    ecs,
    log::{
        Level,
        tracing_subscriber::{filter::Targets, fmt, prelude::*, registry},
    },
    platform,
};

/// A pass, or what a tutor would say.
pub type Verdict = anyhow::Result<()>;

/// Prints each line of the log as it is written, so that a panic loses none.
pub fn print_log() {
    let wanted = Targets::new()
        .with_default(Level::INFO)
        // After a wrap Bevy warns of its own idle systems, which no learner can mend.
        .with_target("bevy_ecs::system::system", Level::ERROR)
        // These say what the device that draws nothing lacks.
        .with_targets([("bevy_pbr", Level::ERROR), ("bevy_render", Level::ERROR)]);
    let lines = fmt::layer().with_writer(io::stdout).with_ansi(false);
    let lines = lines.without_time().with_target(false);
    registry().with(wanted).with(lines).init();
}
