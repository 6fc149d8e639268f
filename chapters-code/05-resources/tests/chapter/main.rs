//! One test binary for the chapter, because each one links Bevy again.

mod bar_width;
mod cost;
mod resource_conditions;
mod resource_entities;

use bevy::prelude::*;
use harness::{Log, RunFrames, capture};

/// The log of a skirmish that `setup` has added to.
fn play(frames: u32, setup: fn(&mut App)) -> Log {
    capture(|| {
        let mut app = resources::scenes::skirmish();
        setup(&mut app);
        app.run_frames(frames);
    })
}

/// The cells that follow `name` in a logged table, with one space between them.
fn row(log: &Log, name: &str) -> String {
    let cells = log
        .lines()
        .find_map(|line| line.strip_prefix(name)?.strip_prefix("  "))
        .expect("the table has this row");
    cells.split_whitespace().collect::<Vec<_>>().join(" ")
}
