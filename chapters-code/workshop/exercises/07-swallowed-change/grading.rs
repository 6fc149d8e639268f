mod solution;
mod starter;

use bevy::prelude::*;
use exercises::swallowed_change::{BarColour, playing, repaint_bars};

graded!(
    exercises::swallowed_change,
    "chosen blue, but the bars are green"
);

cheat!(
    repainting_every_frame,
    repaint_bars.run_if(playing),
    "repainted 40 times"
);
cheat!(
    ignoring_the_pause,
    repaint_bars.run_if(resource_changed::<BarColour>),
    "while the game was paused"
);
cheat!(
    looking_at_the_change_first,
    repaint_bars.run_if(resource_changed::<BarColour>.and_then(playing)),
    "the bars are green"
);
