//! Repaint once for each choice of colour, and never while the game is paused.

use bevy::prelude::*;
use exercises::swallowed_change::{BarColour, playing, repaint_bars};

fn plugin(app: &mut App) {
    // TODO: Keep a choice that is made during a pause until play resumes.
    app.add_systems(
        Update,
        repaint_bars
            .run_if(playing)
            .run_if(resource_changed::<BarColour>),
    );
}

workshop::check!(exercises::swallowed_change, plugin);
