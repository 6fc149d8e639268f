//! A write through an atomic, which Bevy cannot see.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use anyhow::ensure;
use bevy::prelude::*;

use crate::{Playtest, Verdict};

#[derive(Component)]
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
    const ARROWS: u32 = 3;
    let mut game = Playtest::new(plugin);
    let archer = game.spawn("archer", 100, Quiver(ARROWS.into()));
    for frame in 1..=6 {
        game.play_frame();
        let left = game.world().get(archer).map_or(0, Quiver::arrows);
        ensure!(
            left == ARROWS.saturating_sub(frame),
            "After frame {frame}, the archer has {left} of {ARROWS} arrows. \
             It must shoot one a frame until none is left."
        );
        let redrawn = game.marked::<Quiver>().contains(&archer);
        ensure!(
            redrawn || frame > ARROWS,
            "On frame {frame} the archer shot, which left {left} in the quiver, but the \
             counter was not redrawn."
        );
        ensure!(
            !redrawn || frame <= ARROWS,
            "On frame {frame} the quiver was already empty, but the counter was redrawn."
        );
    }
    Ok(())
}
