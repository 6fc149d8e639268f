mod solution;
mod starter;

use std::mem::replace;

use bevy::prelude::*;
use exercises::swallowed_change::{BarColour, playing, repaint_bars};

use crate::Systems;

graded!(
    exercises::swallowed_change,
    "chosen blue, but the bars are green"
);

/// A condition from `rule`, which is given play, a change and a number that it keeps.
fn when(rule: fn(bool, bool, &mut u32) -> bool) -> Systems {
    let ask = move |In(is_playing), colour: Res<BarColour>, mut kept: Local<u32>| {
        rule(is_playing, colour.is_changed(), &mut kept)
    };
    repaint_bars.run_if(playing.pipe(ask))
}

wrong!(
    after_every_pause,
    "repainted 4 times",
    when(
        |plays, changed, paused| (replace(paused, (!plays).into()) == 1 || changed)
            && plays
    )
);
wrong!(
    once_for_each_choice_made_in_the_pause,
    "the latest choice",
    when(|plays, changed, owed| {
        *owed += u32::from(changed);
        plays && replace(owed, owed.saturating_sub(1)) > 0
    })
);
wrong!(
    remembering_for_one_frame,
    "bars are green",
    when(|plays, changed, owed| {
        (replace(owed, (changed && !plays).into()) == 1 || changed) && plays
    })
);
wrong!(
    a_flag_that_toggles,
    "unpainted",
    when(|plays, changed, owed| {
        *owed ^= u32::from(changed);
        plays && replace(owed, 0) == 1
    })
);
wrong!(
    a_flag_that_waits_behind_a_new_choice,
    "the latest choice",
    when(|plays, changed, owed| {
        *owed |= u32::from(changed && !plays);
        plays && (changed || replace(owed, 0) == 1)
    })
);

right!(
    a_flag,
    when(|plays, changed, owed| {
        *owed |= u32::from(changed);
        plays && replace(owed, 0) == 1
    })
);
right!(
    de_morgans_law,
    repaint_bars.run_if(not(not(playing).or_else(not(resource_changed::<BarColour>))))
);
right!(
    a_gated_system_that_asks_for_itself,
    (|colour: Res<BarColour>, mut commands: Commands| {
        if colour.is_changed() {
            commands.run_system_cached(repaint_bars);
        }
    })
    .run_if(playing)
);

wrong!(
    repainting_every_frame,
    "repainted 40 times",
    repaint_bars.run_if(playing)
);
wrong!(
    ignoring_the_pause,
    "while the game was paused",
    repaint_bars.run_if(resource_changed::<BarColour>)
);
wrong!(
    looking_at_the_change_first,
    "the bars are green",
    repaint_bars.run_if(resource_changed::<BarColour>.and_then(playing))
);
