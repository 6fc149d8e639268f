//! Systems for the parts of Bevy 0.20 that have nothing to do with summary ticks.

use bevy_ecs::prelude::*;
use tracing::info;

#[derive(Component, PartialEq)]
pub struct Speed(pub u32);

// ANCHOR: coast
/// Slows each unit that was pushed, and goes on until it has stopped.
pub fn coast(mut units: Query<&mut Speed>) {
    for mut speed in &mut units {
        let i_wrote_it = speed.last_changed() == speed.last_run();
        if speed.is_changed() || i_wrote_it {
            let slower = Speed(speed.0 / 2);
            info!("speed {} becomes {}", speed.0, slower.0);
            speed.set_if_neq(slower);
        }
    }
}
// ANCHOR_END: coast

// ANCHOR: three
pub fn push(mut units: Query<&mut Speed>) {
    units.iter_mut().for_each(|mut speed| speed.0 += 1);
    info!("pushed");
}

pub fn draw_speed(units: Query<&Speed, Changed<Speed>>) {
    units.iter().for_each(|speed| info!("drawn at {}", speed.0));
}

pub fn play_music() {
    info!("music");
}
// ANCHOR_END: three
