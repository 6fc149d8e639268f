//! What Bevy asks for before it will fetch a row.

use std::hint::assert_unchecked;

use bevy_ecs::{
    archetype::Archetype,
    entity::Entity,
    query::WorldQuery,
    storage::{Table, TableRow},
};
use nonmax::NonMaxU32;

/// Sets a fetch to an archetype or, for a dense query, to a whole table.
///
/// # Safety
///
/// The fetch must be made from `state`, and its query must match the archetype or table.
#[inline(always)]
pub(super) unsafe fn aim<'w, Q: WorldQuery>(
    fetch: &mut Q::Fetch<'w>,
    state: &Q::State,
    archetype: Option<&'w Archetype>,
    table: &'w Table,
) {
    // SAFETY: The caller promises what these ask for.
    unsafe {
        match archetype {
            Some(archetype) => Q::set_archetype(fetch, state, archetype, table),
            None => Q::set_table(fetch, state, table),
        }
    }
}

/// The entity in a row, and the row as Bevy numbers it.
///
/// # Safety
///
/// `entities` must be a table's, and `row` one of its rows.
#[inline(always)]
pub(super) unsafe fn row_of(entities: &[Entity], row: usize) -> (Entity, TableRow) {
    // SAFETY: A table has fewer than `u32::MAX` rows.
    unsafe {
        assert_unchecked(row < u32::MAX as usize);
        let table_row = TableRow::new(NonMaxU32::new_unchecked(row as u32));
        (*entities.get_unchecked(row), table_row)
    }
}
