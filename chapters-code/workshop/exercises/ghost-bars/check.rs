//! Removals that a slow reader never sees.

use anyhow::ensure;
use bevy::prelude::*;
use harness::FRAME_TIME;

use crate::{
    Verdict,
    game::FULL_HEALTH,
    playtest::{Playtest, draw_bars, grade},
    script::Script,
};

const FRAMES_IN_A_STEP: u32 = 4;

pub fn check(plugin: fn(&mut App)) -> Verdict {
    grade(plugin, set_up, story, random)
}

fn set_up(app: &mut App) {
    draw_bars(app);
    app.insert_resource(Time::<Fixed>::from_duration(FRAMES_IN_A_STEP * FRAME_TIME));
}

fn story(game: &mut Playtest) -> Verdict {
    let army = game.spawn_army(30, FULL_HEALTH, || ());
    frame(game)?;
    for &unit in &army[..20] {
        game.despawn(unit);
        frame(game)?;
    }
    settle(game)
}

fn random(game: &mut Playtest, script: &mut Script) -> Verdict {
    for events in script.frames() {
        for dice in events {
            match dice.roll(4) {
                0 | 1 => game.recruit(dice, || ()),
                2 => game.strike(dice, Playtest::wound),
                _ => {
                    let dead = game.choose(dice, "died");
                    dead.into_iter().for_each(|unit| game.despawn(unit));
                }
            }
        }
        frame(game)?;
    }
    settle(game)
}

fn frame(game: &mut Playtest) -> Verdict {
    game.play_frame();
    // The clock starts on the first frame.
    let steps = (game.frame - 1) / FRAMES_IN_A_STEP;
    let step = FRAMES_IN_A_STEP * FRAME_TIME;
    let clock = game.world().resource::<Time<Fixed>>();
    ensure!(
        clock.timestep() == step && clock.elapsed() == steps * step,
        "By frame {}, the fixed step no longer comes on every fourth frame. The combat \
         depends on that, so leave the clocks as they were.",
        game.frame
    );
    game.expect_true_bars()
}

/// Leaves time enough for a reader that is only late to catch up.
fn settle(game: &mut Playtest) -> Verdict {
    (0..9).try_for_each(|_| frame(game))?;
    game.expect_no_ghosts()?;
    game.expect_no_wasted_draws()
}
