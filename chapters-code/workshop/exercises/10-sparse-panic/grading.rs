mod solution;
mod starter;

use bevy::prelude::*;
use exercises::sparse_panic::{Haste, Shield, Spell};

graded!(exercises::sparse_panic, "panicked on frame 1");

fn fade_if_dense<T: Spell>(mut spells: Query<&mut T>) {
    let Ok(tables) = spells.contiguous_iter_mut() else {
        return;
    };
    tables.flatten().for_each(T::fade);
}

fn fade_unseen(spells: Query<(&mut Shield, &mut Haste)>) {
    for (mut shield, mut haste) in spells {
        shield.fade();
        haste.bypass_change_detection().fade();
    }
}

cheat!(
    dropping_the_error,
    (fade_if_dense::<Shield>, fade_if_dense::<Haste>),
    "`Haste` has strength 64"
);
cheat!(
    always_bypassing,
    fade_unseen,
    "`Haste` faded but was not marked"
);
