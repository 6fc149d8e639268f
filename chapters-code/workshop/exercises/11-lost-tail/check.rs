//! A home-made scan of the tick column that forgets the last rows.

use bevy::prelude::*;

use crate::{Playtest, Verdict};

pub fn check(plugin: fn(&mut App)) -> Verdict {
    let mut game = Playtest::new(plugin);
    let mut army = game.spawn_army(128, ());
    for frame in 1..=10 {
        if frame == 5 {
            army.extend(["knight", "goblin"].map(|name| game.spawn(name, 100, ())));
        }
        for row in [0, 63, 64, army.len() - 1] {
            game.wound(army[row], 3);
        }
        game.play_frame();
        game.expect_true_bars()?;
    }
    game.expect_no_wasted_draws()
}
