//! Bars that follow a hit, or a new unit, one frame late.

use std::{collections::BTreeSet, mem};

use anyhow::ensure;
use bevy::prelude::*;

use crate::{
    Verdict,
    game::Health,
    playtest::{Playtest, count, grade},
    script::Script,
};

/// How many trolls have been called for, and have not come yet.
#[derive(Resource, Default, Debug)]
pub struct Calls(usize);

#[derive(Component, Debug)]
struct Newcomer;

/// Spawns a troll for each call.
pub fn call_for_help(mut calls: ResMut<Calls>, mut commands: Commands) {
    for _ in 0..mem::take(&mut calls.0) {
        commands.spawn((Health(80), Newcomer));
    }
}

pub fn check(plugin: fn(&mut App)) -> Verdict {
    grade(
        plugin,
        |app| _ = app.init_resource::<Calls>(),
        story,
        random,
    )
}

fn story(game: &mut Playtest) -> Verdict {
    game.spawn("knight", 100, ());
    let goblin = game.spawn("goblin", 100, ());
    for number in 1..=8 {
        if number == 3 || number == 7 {
            game.aim(goblin, 30);
        }
        frame(game, usize::from(number == 5))?;
    }
    game.expect_no_wasted_draws()
}

fn random(game: &mut Playtest, script: &mut Script) -> Verdict {
    for events in script.frames() {
        let mut calls = 0;
        for dice in events {
            match dice.roll(4) {
                0 => game.recruit(dice, || ()),
                1 | 2 => game.strike(dice, Playtest::aim),
                _ => {
                    calls += 1;
                    dice.tell("a troll was called for");
                }
            }
        }
        frame(game, calls)?;
        game.expect_no_wasted_draws()?;
    }
    Ok(())
}

fn frame(game: &mut Playtest, calls: usize) -> Verdict {
    game.world().insert_resource(Calls(calls));
    game.play_frame();
    let trolls = game.marked::<Newcomer>();
    ensure!(
        trolls.len() == calls,
        "On frame {}, {} should arrive. `call_for_help` must run on every frame.",
        game.frame,
        count(calls, "troll")
    );
    // Sorted, so that a game replays alike.
    for troll in BTreeSet::from_iter(trolls) {
        let name = Name::new(format!("the troll of frame {}", game.frame));
        game.enrol(troll, 80);
        game.written.remove(&troll);
        game.world().entity_mut(troll).insert(name);
    }
    game.expect_true_bars()
}
