//! A write to one row of a column that marks them all.

use bevy::prelude::*;

use crate::{
    Verdict,
    game::FULL_HEALTH,
    playtest::{Playtest, draw_bars, grade},
    script::Script,
};

/// The damage that a unit takes in each frame. For most it is 0.
#[derive(Component, Clone, Debug)]
pub struct Fire(pub u32);

pub fn check(plugin: fn(&mut App)) -> Verdict {
    grade(plugin, draw_bars, story, random)
}

fn story(game: &mut Playtest) -> Verdict {
    let army = game.spawn_army(200, FULL_HEALTH, || Fire(0));
    for row in [7, 97, 187] {
        game.world().entity_mut(army[row]).insert(Fire(2));
    }
    (0..10).try_for_each(|_| frame(game))?;
    game.expect_no_wasted_draws()
}

fn random(game: &mut Playtest, script: &mut Script) -> Verdict {
    for events in script.frames() {
        for dice in events {
            match dice.roll(7) {
                0 | 1 => game.recruit(dice, || Fire(0)),
                2 => game.promote(dice),
                3 => game.dismiss(dice),
                _ => {
                    let damage = dice.pick(&[1, 30, 0]);
                    for unit in game.choose(dice, &format!("got `Fire({damage})`")) {
                        game.world().entity_mut(unit).insert(Fire(damage));
                    }
                }
            }
        }
        frame(game)?;
        game.expect_no_wasted_draws()?;
    }
    Ok(())
}

fn frame(game: &mut Playtest) -> Verdict {
    for unit in game.units() {
        if let Some(&Fire(damage @ 1..)) = game.get(unit) {
            game.predict(unit, |health| health.saturating_sub(damage));
        }
    }
    game.play_frame();
    game.expect_true_bars()
}
