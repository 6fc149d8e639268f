//! A write through an atomic, which Bevy cannot see.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use anyhow::ensure;
use bevy::{ecs::entity::EntityHashSet, prelude::*};

use crate::{
    Verdict,
    playtest::{Playtest, grade},
    script::Script,
};

#[derive(Component, Debug)]
pub struct Quiver(AtomicU32);

impl Quiver {
    /// Takes one arrow, and returns whether there was one to take.
    pub fn shoot(&self) -> bool {
        let take = |arrows: u32| arrows.checked_sub(1);
        self.0.try_update(Relaxed, Relaxed, take).is_ok()
    }

    pub fn arrows(&self) -> u32 {
        self.0.load(Relaxed)
    }
}

pub fn check(plugin: fn(&mut App)) -> Verdict {
    grade(plugin, |_| {}, story, random)
}

fn story(game: &mut Playtest) -> Verdict {
    let archer = game.spawn("archer", 100, Quiver(3.into()));
    frame(game, &EntityHashSet::from([archer]))?;
    (0..5).try_for_each(|_| frame(game, &default()))
}

fn random(game: &mut Playtest, script: &mut Script) -> Verdict {
    for events in script.frames() {
        let mut filled = EntityHashSet::new();
        for dice in events {
            match dice.roll(5) {
                0 => game.recruit(dice, || ()),
                1 => game.promote(dice),
                2 => game.dismiss(dice),
                _ => {
                    let arrows = dice.pick(&[1, 2, 5, 0]);
                    for archer in game.choose(dice, &format!("got a quiver of {arrows}"))
                    {
                        game.world()
                            .entity_mut(archer)
                            .insert(Quiver(arrows.into()));
                        filled.insert(archer);
                    }
                }
            }
        }
        frame(game, &filled)?;
    }
    Ok(())
}

/// The quivers that were `filled` before the frame are marked whatever happens in it.
fn frame(game: &mut Playtest, filled: &EntityHashSet) -> Verdict {
    let arrows = |archer| Some((archer, game.get::<Quiver>(archer)?.arrows()));
    let archers: Vec<_> = game.units().into_iter().filter_map(arrows).collect();
    game.play_frame();
    let (frame, redrawn) = (game.frame, game.marked::<Quiver>());
    for (archer, had) in archers {
        let (name, left) = (game.name(archer), had.saturating_sub(1));
        ensure!(
            game.get(archer).map(Quiver::arrows) == Some(left),
            "After frame {frame}, {name} should have {left} in the quiver. Each archer \
             must shoot one arrow a frame until none is left."
        );
        ensure!(
            had == 0 || redrawn.contains(&archer),
            "On frame {frame} {name} shot, which left {left} in the quiver, but the \
             counter was not redrawn."
        );
        ensure!(
            had > 0 || filled.contains(&archer) || !redrawn.contains(&archer),
            "On frame {frame} the quiver of {name} was already empty, but the counter \
             was redrawn."
        );
    }
    Ok(())
}
