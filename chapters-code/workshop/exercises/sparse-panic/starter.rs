//! Make `fade` work for every spell, whatever its storage.

use bevy::prelude::*;
use exercises::sparse_panic::{Haste, Shield, Spell};

fn fade<T: Spell>(mut spells: Query<&mut T>) {
    for column in spells.contiguous_iter_mut().unwrap() {
        column.into_iter().for_each(T::fade);
    }
}

fn plugin(app: &mut App) {
    app.add_systems(Update, (fade::<Shield>, fade::<Haste>));
}

workshop::check!(exercises::sparse_panic, plugin);
