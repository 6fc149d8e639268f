//! One loop body for any storage.

use std::slice;

use bevy::{
    ecs::{
        component::Mutable,
        query::{ArchetypeFilter, QueryFilter},
    },
    prelude::*,
};

// ANCHOR: for_each_slice
/// Calls `update` with whole columns if the query is dense, and otherwise with
/// one row at a time. Either way, every row is marked as changed.
pub fn for_each_slice<T, F>(
    query: &mut Query<&mut T, F>,
    mut update: impl FnMut(&mut [T]),
) where
    T: Component<Mutability = Mutable>,
    F: QueryFilter + ArchetypeFilter,
{
    if let Ok(tables) = query.contiguous_iter_mut() {
        tables.for_each(|mut column| update(&mut column));
    } else {
        for mut value in query {
            update(slice::from_mut(&mut value));
        }
    }
}
// ANCHOR_END: for_each_slice
