mod solution;
mod starter;

use bevy::{ecs::component::StorageType, prelude::*};
use exercises::sparse_panic::{Haste, Shield, Spell};

graded!(exercises::sparse_panic, "panicked on frame 1");

fn by_row<T: Spell>(mut spells: Query<&mut T>) {
    spells.iter_mut().for_each(|mut spell| spell.fade());
}

fn by_column<T: Spell>(mut spells: Query<&mut T>) {
    for column in spells.contiguous_iter_mut().into_iter().flatten() {
        column.into_iter().for_each(T::fade);
    }
}

wrong!(
    both_loops,
    "has strength",
    (by_column::<Shield>, by_row::<Shield>, by_row::<Haste>)
);
wrong!(
    one_hasty_unit,
    "has strength",
    (by_column::<Shield>, |mut haste: Single<&mut Haste>| haste
        .fade())
);
wrong!(
    one_table,
    "has strength",
    (by_row::<Haste>, |mut spells: Query<&mut Shield>| {
        let column = spells.contiguous_iter_mut().unwrap().next();
        column.into_iter().flatten().for_each(Shield::fade);
    })
);
wrong!(both_in_one_query, "has strength", |mut spells: Query<(
    &mut Shield,
    Option<&mut Haste>
)>| {
    for (mut shield, haste) in &mut spells {
        shield.fade();
        haste.into_iter().for_each(|mut it| it.fade());
    }
});
wrong!(
    an_unmarked_fallback,
    "was not marked",
    (by_column::<Shield>, |mut spells: Query<&mut Haste>| {
        spells
            .iter_mut()
            .for_each(|mut it| it.bypass_change_detection().fade());
    })
);

right!(
    a_system_for_each_storage,
    (by_column::<Shield>, by_row::<Haste>)
);
right!(
    a_parallel_fallback,
    (by_column::<Shield>, |mut spells: Query<&mut Haste>| {
        spells.par_iter_mut().for_each(|mut it| it.fade());
    })
);
right!(asking_for_the_storage, {
    fn fade<T: Spell>(spells: Query<&mut T>) {
        match T::STORAGE_TYPE {
            StorageType::Table => by_column(spells),
            StorageType::SparseSet => by_row(spells),
        }
    }
    (fade::<Shield>, fade::<Haste>)
});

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

wrong!(
    dropping_the_error,
    "`Haste` has strength 64",
    (fade_if_dense::<Shield>, fade_if_dense::<Haste>)
);
wrong!(
    always_bypassing,
    "`Haste` faded but was not marked",
    fade_unseen
);
