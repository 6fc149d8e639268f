//! Bars that are drawn on every frame.

use bevy::prelude::*;

use crate::{
    Verdict,
    playtest::{Playtest, grade},
    script::Script,
};

pub fn check(plugin: fn(&mut App)) -> Verdict {
    grade(plugin, |_| {}, story, random)
}

fn story(game: &mut Playtest) -> Verdict {
    let knight = game.spawn("knight", 100, ());
    let goblin = game.spawn("goblin", 100, ());
    for frame in 1..=60 {
        match frame {
            20 => game.wound(goblin, 30),
            40 => game.wound(knight, 10),
            50 => _ = game.spawn("troll", 80, ()),
            _ => {}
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
