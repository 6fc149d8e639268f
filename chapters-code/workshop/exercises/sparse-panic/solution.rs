use bevy::prelude::*;
use exercises::sparse_panic::{Haste, Shield, Spell};

// ANCHOR: fix
fn fade<T: Spell>(mut spells: Query<&mut T>) {
    if let Ok(tables) = spells.contiguous_iter_mut() {
        tables.for_each(|column| column.into_iter().for_each(T::fade));
    } else {
        spells.iter_mut().for_each(|mut spell| spell.fade());
    }
}
// ANCHOR_END: fix

fn plugin(app: &mut App) {
    app.add_systems(Update, (fade::<Shield>, fade::<Haste>));
}

workshop::check!(exercises::sparse_panic, plugin);
