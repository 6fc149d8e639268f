//! A write that marks health without changing it.

use bevy::prelude::*;

use crate::{Playtest, Verdict, game::FULL_HEALTH};

pub fn check(plugin: fn(&mut App)) -> Verdict {
    let mut game = Playtest::with_bars(plugin);
    let knight = game.spawn("knight", FULL_HEALTH, ());
    let goblin = game.spawn("goblin", 95, ());
    for frame in 1..=60 {
        game.play_frame();
        game.expect_health(knight, FULL_HEALTH)?;
        game.expect_health(goblin, FULL_HEALTH.min(95 + frame))?;
        game.expect_true_bars()?;
    }
    game.expect_no_wasted_draws()
}
