//! A generic contiguous loop that meets a sparse-set component.

use std::panic::{self, AssertUnwindSafe};

use anyhow::ensure;
use bevy::{ecs::component::Mutable, prelude::*};

use crate::{Playtest, Verdict};

/// A spell whose strength halves in each frame.
pub trait Spell: Component<Mutability = Mutable> {
    fn strength(&mut self) -> &mut f32;

    fn fade(&mut self) {
        *self.strength() *= 0.5;
    }
}

#[derive(Component)]
pub struct Shield(f32);

#[derive(Component)]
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
    let mut game = Playtest::new(plugin);
    let knight = game.spawn("knight", 100, (Shield(64.0), Haste(64.0)));
    for expected in [32.0, 16.0, 8.0] {
        ensure!(
            panic::catch_unwind(AssertUnwindSafe(|| game.play_frame())).is_ok(),
            "The game panicked on frame {}. Both spells must fade, however they are stored.",
            game.frame + 1
        );
        expect_faded::<Shield>(&mut game, knight, expected)?;
        expect_faded::<Haste>(&mut game, knight, expected)?;
    }
    Ok(())
}

fn expect_faded<T: Spell>(game: &mut Playtest, unit: Entity, expected: f32) -> Verdict {
    let (frame, spell) = (game.frame, ShortName::of::<T>());
    let strength = (game.world().get_mut::<T>(unit))
        .map_or(0.0, |mut spell| *spell.bypass_change_detection().strength());
    ensure!(
        strength == expected,
        "After frame {frame}, `{spell}` has strength {strength} and should have {expected}."
    );
    ensure!(
        game.marked::<T>().contains(&unit),
        "On frame {frame}, `{spell}` faded but was not marked as changed."
    );
    Ok(())
}
