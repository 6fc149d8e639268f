//! Removals that a slow reader never sees.

use bevy::prelude::*;
use harness::FRAME_TIME;

use crate::{Playtest, Verdict};

pub fn check(plugin: fn(&mut App)) -> Verdict {
    let mut game = Playtest::with_bars(plugin);
    game.world()
        .insert_resource(Time::<Fixed>::from_duration(4 * FRAME_TIME));
    let army = game.spawn_army(30, ());
    game.play_frame();
    for &unit in &army[..20] {
        game.world().despawn(unit);
        game.play_frame();
    }
    // Time enough for a reader that is only late to catch up.
    (0..9).for_each(|_| game.play_frame());
    game.expect_true_bars()?;
    game.expect_no_wasted_draws()
}
