use bevy::prelude::*;
use exercises::swallowed_change::{BarColour, playing, repaint_bars};

// ANCHOR: fix
fn plugin(app: &mut App) {
    // The gate comes first, so the change is not looked at during a pause.
    let is_due = playing.and_then(resource_changed::<BarColour>);
    app.add_systems(Update, repaint_bars.run_if(is_due));
}
// ANCHOR_END: fix

workshop::check!(exercises::swallowed_change, plugin);
