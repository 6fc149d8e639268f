//! A home-made scan of the tick column that forgets the last rows.

use bevy::prelude::*;

use crate::{
    Verdict,
    game::FULL_HEALTH,
    playtest::{Playtest, grade},
    script::Script,
};

pub fn check(plugin: fn(&mut App)) -> Verdict {
    grade(plugin, |_| {}, story, random)
}

fn story(game: &mut Playtest) -> Verdict {
    let mut army = game.spawn_army(128, FULL_HEALTH, || ());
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

fn random(game: &mut Playtest, script: &mut Script) -> Verdict {
    for events in script.frames() {
        events.iter_mut().for_each(|dice| game.any_event(dice));
        game.play_frame();
        game.expect_true_bars()?;
        game.expect_no_wasted_draws()?;
    }
    Ok(())
}
