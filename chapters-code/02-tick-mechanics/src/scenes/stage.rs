//! Set-up that the scenes share.

use bevy::prelude::*;
use harness::RunFrames;

use crate::game::{Health, goblin};

pub fn app_with_goblin() -> App {
    let mut app = App::new();
    app.world_mut().spawn(goblin());
    app
}

pub fn hit(world: &mut World, unit: Entity) {
    world.get_mut::<Health>(unit).expect("a unit has health").0 -= 10;
}

/// Runs `frames` frames in silence, and counts each one's lines that contain `text`.
pub fn count_lines(app: &mut App, frames: u32, text: &str) -> Vec<usize> {
    let log = harness::capture(|| {
        app.run_frames(frames);
    });
    log.per_frame(text)
}
