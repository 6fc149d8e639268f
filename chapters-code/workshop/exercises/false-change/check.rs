//! A write that marks health without changing it.

use bevy::prelude::*;

use crate::{
    Verdict,
    game::FULL_HEALTH,
    playtest::{Playtest, draw_bars, grade},
    script::Script,
};

pub fn check(plugin: fn(&mut App)) -> Verdict {
    grade(plugin, draw_bars, story, random)
}

fn story(game: &mut Playtest) -> Verdict {
    game.spawn("knight", FULL_HEALTH, ());
    game.spawn("goblin", 95, ());
    (0..60).try_for_each(|_| frame(game))?;
    game.expect_no_wasted_draws()
}

fn random(game: &mut Playtest, script: &mut Script) -> Verdict {
    for events in script.frames() {
        events.iter_mut().for_each(|dice| game.any_event(dice));
        frame(game)?;
        game.expect_no_wasted_draws()?;
    }
    Ok(())
}

fn frame(game: &mut Playtest) -> Verdict {
    game.predict_healing();
    game.play_frame();
    game.expect_true_bars()
}
