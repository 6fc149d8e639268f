//! A generic contiguous loop that meets a sparse-set component.

use std::panic::{self, AssertUnwindSafe};

use anyhow::ensure;
use bevy::{ecs::component::Mutable, prelude::*};

use crate::{
    Verdict,
    playtest::{Playtest, grade},
    script::{Dice, Script},
};

/// A spell whose strength halves in each frame.
pub trait Spell: Component<Mutability = Mutable> {
    fn strength(&mut self) -> &mut f32;

    fn fade(&mut self) {
        *self.strength() *= 0.5;
    }
}

#[derive(Component, Debug)]
pub struct Shield(f32);

#[derive(Component, Debug)]
#[component(storage = "SparseSet")]
pub struct Haste(f32);

impl Spell for Shield {
    fn strength(&mut self) -> &mut f32 {
        &mut self.0
    }
}

impl Spell for Haste {
    fn strength(&mut self) -> &mut f32 {
        &mut self.0
    }
}

pub fn check(plugin: fn(&mut App)) -> Verdict {
    grade(plugin, |_| {}, story, random)
}

fn story(game: &mut Playtest) -> Verdict {
    game.spawn("knight", 100, (Shield(64.0), Haste(64.0)));
    (0..3).try_for_each(|_| frame(game))
}

fn random(game: &mut Playtest, script: &mut Script) -> Verdict {
    for events in script.frames() {
        for dice in events {
            match dice.roll(7) {
                0 => game.recruit(dice, || ()),
                1 => game.promote(dice),
                2 | 3 => cast(game, dice, Shield),
                4 | 5 => cast(game, dice, Haste),
                _ => {
                    for unit in game.choose(dice, "lost every spell") {
                        game.world().entity_mut(unit).remove::<(Shield, Haste)>();
                    }
                }
            }
        }
        frame(game)?;
    }
    Ok(())
}

fn cast<T: Spell>(game: &mut Playtest, dice: &mut Dice, spell: fn(f32) -> T) {
    let strength = dice.pick(&[64.0, 1.0]);
    for unit in game.choose(dice, &format!("got `{}({strength})`", ShortName::of::<T>()))
    {
        game.world().entity_mut(unit).insert(spell(strength));
    }
}

fn frame(game: &mut Playtest) -> Verdict {
    let (shields, hastes) = (strengths::<Shield>(game), strengths::<Haste>(game));
    ensure!(
        panic::catch_unwind(AssertUnwindSafe(|| game.play_frame())).is_ok(),
        "The game panicked on frame {}. Both spells must fade, however they are stored.",
        game.frame + 1
    );
    expect_faded::<Shield>(game, shields)?;
    expect_faded::<Haste>(game, hastes)
}

/// Each unit's strength in this spell, which is 0 if it has none.
fn strengths<T: Spell>(game: &mut Playtest) -> Vec<f32> {
    let units = game.units().into_iter();
    let strength = |mut spell: Mut<T>| *spell.bypass_change_detection().strength();
    units
        .map(|unit| game.world().get_mut(unit).map_or(0.0, strength))
        .collect()
}

fn expect_faded<T: Spell>(game: &mut Playtest, before: Vec<f32>) -> Verdict {
    let (frame, spell) = (game.frame, ShortName::of::<T>());
    let (after, marked) = (strengths::<T>(game), game.marked::<T>());
    for ((unit, before), after) in game.units().into_iter().zip(before).zip(after) {
        let (name, expected) = (game.name(unit), before / 2.0);
        ensure!(
            after == expected,
            "After frame {frame}, {name}'s `{spell}` has strength {after} and should have \
             {expected}."
        );
        ensure!(
            after == before || marked.contains(&unit),
            "On frame {frame}, {name}'s `{spell}` faded but was not marked as changed."
        );
    }
    Ok(())
}
