mod solution;
mod starter;

use bevy::prelude::*;
use exercises::{frame_late::call_for_help, game::*};

graded!(
    exercises::frame_late,
    "After frame 3, the goblin has 70 health but its bar shows 100"
);

wrong!(
    an_unordered_sync_point,
    "right by luck",
    (
        take_hits,
        call_for_help,
        ApplyDeferred,
        update_bars.after(take_hits)
    )
);
wrong!(
    a_sync_point_that_may_come_before_the_spawn,
    "has no bar",
    (
        call_for_help,
        (take_hits, ApplyDeferred, update_bars).chain()
    )
);
wrong!(
    only_after_the_spawn,
    "its bar shows",
    (take_hits, (call_for_help, update_bars).chain())
);
wrong!(
    silencing_the_ambiguity,
    "its bar shows",
    (
        take_hits.ambiguous_with_all(),
        (call_for_help, update_bars).chain()
    )
);
wrong!(hits_in_the_fixed_schedule, "and should have", app => app
    .add_systems(FixedUpdate, take_hits)
    .add_systems(Update, (call_for_help, update_bars).chain()));

right!(a_later_schedule, app => app
    .add_systems(Update, (take_hits, call_for_help))
    .add_systems(PostUpdate, update_bars));
right!(
    a_sync_point_by_hand,
    (call_for_help, ApplyDeferred, take_hits, update_bars).chain_ignore_deferred()
);
right!(
    two_befores,
    (
        update_bars,
        take_hits.before(update_bars),
        call_for_help.before(update_bars)
    )
);

wrong!(
    order_without_a_sync_point_is_late_for_the_troll,
    "After frame 5, the troll of frame 5 has no bar",
    (take_hits, call_for_help, update_bars).chain_ignore_deferred()
);
wrong!(
    dropping_the_troll,
    "1 troll should arrive",
    (take_hits, update_bars).chain()
);
right!(
    a_spare_writer_that_no_order_makes_late,
    (take_hits, (take_hits, call_for_help, update_bars).chain())
);
