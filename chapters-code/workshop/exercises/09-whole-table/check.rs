//! A write to one row of a column that marks them all.

use bevy::prelude::*;

use crate::{Playtest, Verdict, game::FULL_HEALTH};

/// The damage that a unit takes in each frame. For most it is 0.
#[derive(Component, Clone)]
pub struct Fire(pub u32);

pub fn check(plugin: fn(&mut App)) -> Verdict {
    let mut game = Playtest::with_bars(plugin);
    let army = game.spawn_army(200, Fire(0));
    let damage = |row: u32| if row % 90 == 7 { 2 } else { 0 };
    for (row, &unit) in (0..).zip(&army) {
        game.world().entity_mut(unit).insert(Fire(damage(row)));
    }
    for frame in 1..=10 {
        game.play_frame();
        for (row, &unit) in (0..).zip(&army) {
            game.expect_health(unit, FULL_HEALTH - frame * damage(row))?;
        }
        game.expect_true_bars()?;
    }
    game.expect_no_wasted_draws()
}
