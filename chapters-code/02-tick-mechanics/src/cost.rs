//! Readers with almost no work for each row, so that only the asking is timed.

use std::hint::black_box;

use bevy::{ecs::query::QueryFilter, prelude::*};

use crate::{game::Health, lifecycle::Banners};

/// `Health` in a sparse set.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct SparseHealth(pub u32);

/// `Level` without `#[component(immutable)]`.
#[derive(Component)]
pub struct MutableLevel(pub u32);

/// Visits each `T` that passes `F`, and returns how many did.
pub fn visit<T: Component, F: QueryFilter>(units: Query<&T, F>) -> usize {
    touch_each(units.iter())
}

/// As [`visit`] with `Changed<Health>`, but asks each row's `Ref`.
pub fn visit_by_ref(units: Query<Ref<Health>>) -> usize {
    touch_each(units.iter().filter(Ref::is_changed).map(Ref::into_inner))
}

/// As [`visit`] with `Changed<Health>`, but is skipped if nothing matches.
pub fn visit_populated(units: Populated<&Health, Changed<Health>>) -> usize {
    touch_each(units.iter())
}

fn touch_each<T>(rows: impl Iterator<Item = T>) -> usize {
    rows.fold(0, |visited, row| {
        black_box(row);
        visited + 1
    })
}

/// What `announce_level` does, by polling.
pub fn poll_levels(
    levels: Query<&MutableLevel, Changed<MutableLevel>>,
    mut banners: ResMut<Banners>,
) {
    levels.iter().for_each(|level| banners.0.push(level.0));
}
