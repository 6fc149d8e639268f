//! Make every bar right by the end of the frame in which its unit arrives or is hit.

use bevy::prelude::*;
use exercises::{
    frame_late::call_for_help,
    game::{take_hits, update_bars},
};

fn plugin(app: &mut App) {
    // TODO: Arrange these so that the bars are never a frame behind.
    let systems = (update_bars, take_hits, call_for_help);
    app.add_systems(Update, systems.chain_ignore_deferred());
}

workshop::check!(exercises::frame_late, plugin);
