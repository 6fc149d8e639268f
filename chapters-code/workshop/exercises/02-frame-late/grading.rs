mod solution;
mod starter;

use bevy::prelude::*;
use exercises::{
    frame_late::call_for_help,
    game::{take_hits, update_bars},
};

graded!(
    exercises::frame_late,
    "After frame 3, the goblin has 70 health but its bar shows 100"
);

cheat!(
    order_without_a_sync_point_is_late_for_the_troll,
    (take_hits, call_for_help, update_bars).chain_ignore_deferred(),
    "After frame 5, the new troll has no bar"
);
cheat!(
    dropping_the_troll,
    (take_hits, update_bars).chain(),
    "One troll should arrive"
);
cheat!(
    an_unordered_writer_even_if_the_bars_are_right,
    (take_hits, (take_hits, call_for_help, update_bars).chain()),
    "right by luck"
);
