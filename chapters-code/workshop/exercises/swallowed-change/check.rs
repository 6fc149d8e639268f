//! A change to a resource that a run condition uses up while the game is paused.

use anyhow::ensure;
use bevy::prelude::*;

use crate::{
    Verdict,
    playtest::{Playtest, grade},
    script::Script,
};

/// The colour that the player has chosen for the bars.
#[derive(Resource, Debug)]
pub struct BarColour(&'static str);

#[derive(Resource, Debug)]
pub struct Paused(bool);

#[derive(Resource, Default, Debug)]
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
    grade(plugin, set_up, story, random)
}

fn set_up(app: &mut App) {
    app.init_resource::<Screen>()
        .insert_resource(BarColour("red"))
        .insert_resource(Paused(false));
}

fn story(game: &mut Playtest) -> Verdict {
    for number in 1..=60 {
        match number {
            10 => game.world().insert_resource(BarColour("green")),
            25 => game.world().insert_resource(BarColour("blue")),
            20 | 30 | 40 | 50 => game.world().resource_mut::<Paused>().0 ^= true,
            _ => {}
        }
        frame(game)?;
    }
    let repaints = game.world().resource::<Screen>().repaints;
    ensure!(
        repaints <= 3,
        "The bars were repainted {repaints} times, but a colour was chosen 3 times."
    );
    Ok(())
}

fn random(game: &mut Playtest, script: &mut Script) -> Verdict {
    let mut is_due = true;
    for events in script.frames() {
        for dice in events {
            if dice.roll(2) == 0 {
                let colour = dice.pick(&["green", "blue", "red"]);
                game.world().resource_mut::<BarColour>().0 = colour;
                dice.tell(format!("the player chose {colour}"));
                is_due = true;
            } else {
                let mut paused = game.world().resource_mut::<Paused>();
                paused.0 ^= true;
                dice.tell(if paused.0 {
                    "the game paused"
                } else {
                    "the game resumed"
                });
            }
        }
        let repaints = frame(game)?;
        ensure!(
            repaints <= usize::from(is_due),
            "On frame {} the bars were repainted when they already had the latest choice.",
            game.frame
        );
        is_due &= game.world().resource::<Paused>().0;
    }
    Ok(())
}

/// Returns the number of repaints.
fn frame(game: &mut Playtest) -> anyhow::Result<usize> {
    let world = game.world();
    let (paused, chosen) = (
        world.resource::<Paused>().0,
        world.resource::<BarColour>().0,
    );
    let before = world.resource::<Screen>().repaints;
    game.play_frame();

    let frame = game.frame;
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
    Ok(screen.repaints - before)
}
