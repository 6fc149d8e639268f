//! Bars that follow a hit, or a new unit, one frame late.

use anyhow::ensure;
use bevy::prelude::*;
use harness::Frame;

use crate::{Playtest, Verdict, game::Health};

/// Spawns a troll on frame 5.
pub fn call_for_help(frame: Res<Frame>, mut commands: Commands) {
    if frame.0 == 5 {
        commands.spawn((Name::new("the new troll"), Health(80)));
    }
}

pub fn check(plugin: fn(&mut App)) -> Verdict {
    let mut game = Playtest::new(plugin);
    game.spawn("knight", 100, ());
    let goblin = game.spawn("goblin", 100, ());
    let mut health = 100;
    for frame in 1..=8 {
        if frame == 3 || frame == 7 {
            game.aim(goblin, 30);
            health -= 30;
        }
        game.play_frame();
        game.expect_true_bars()?;
        game.expect_health(goblin, health)?;
    }
    ensure!(
        game.units().len() == 3,
        "One troll should arrive. Keep `call_for_help`."
    );
    game.expect_no_wasted_draws()?;
    game.expect_fixed_order()
}
