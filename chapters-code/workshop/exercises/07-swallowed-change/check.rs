//! A change to a resource that a run condition uses up while the game is paused.

use anyhow::ensure;
use bevy::prelude::*;

use crate::{Playtest, Verdict};

/// The colour that the player has chosen for the bars.
#[derive(Resource)]
pub struct BarColour(&'static str);

#[derive(Resource)]
pub struct Paused(bool);

#[derive(Resource, Default)]
pub struct Screen {
    colour: Option<&'static str>,
    repaints: usize,
}

pub fn playing(paused: Res<Paused>) -> bool {
    !paused.0
}

pub fn repaint_bars(colour: Res<BarColour>, mut screen: ResMut<Screen>) {
    screen.colour = Some(colour.0);
    screen.repaints += 1;
}

pub fn check(plugin: fn(&mut App)) -> Verdict {
    let mut game = Playtest::new(plugin);
    game.world().init_resource::<Screen>();
    let choices = [(1, "red"), (10, "green"), (25, "blue")];
    for frame in 1..=60 {
        let paused = (20..30).contains(&frame) || (40..50).contains(&frame);
        game.world().insert_resource(Paused(paused));
        if let Some(&(_, colour)) = choices.iter().find(|(when, _)| *when == frame) {
            game.world().insert_resource(BarColour(colour));
        }
        let before = game.world().resource::<Screen>().repaints;
        game.play_frame();

        let chosen = game.world().resource::<BarColour>().0;
        let screen = game.world().resource::<Screen>();
        ensure!(
            !paused || screen.repaints == before,
            "On frame {frame} the bars were repainted while the game was paused."
        );
        ensure!(
            paused || screen.colour == Some(chosen),
            "On frame {frame} the game is running and the player has chosen {chosen}, \
             but the bars are {}.",
            screen.colour.unwrap_or("unpainted")
        );
    }
    let repaints = game.world().resource::<Screen>().repaints;
    ensure!(
        repaints <= choices.len(),
        "The bars were repainted {repaints} times, but a colour was chosen {} times.",
        choices.len()
    );
    Ok(())
}
