use bevy::prelude::*;
use exercises::{
    frame_late::call_for_help,
    game::{take_hits, update_bars},
};

// ANCHOR: fix
fn plugin(app: &mut App) {
    let writers = (take_hits, call_for_help);
    app.add_systems(Update, (writers, update_bars).chain());
}
// ANCHOR_END: fix

workshop::check!(exercises::frame_late, plugin);
