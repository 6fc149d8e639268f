//! Writing to one row of a contiguous column.

use bevy::prelude::*;

// ANCHOR: set_row
/// Marks only `row` as changed, where `column[row] = value` marks the whole table.
/// It does not update a summary tick, so `T` must not have one.
pub fn set_row<T>(column: &mut ContiguousMut<T>, row: usize, value: T) {
    column.bypass_change_detection()[row] = value;
    column.changed_ticks_slice_mut()[row] = column.this_run_tick();
}
// ANCHOR_END: set_row
