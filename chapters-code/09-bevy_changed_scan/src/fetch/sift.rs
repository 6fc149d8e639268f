//! Runs a sieve on a table's ticks.

use std::{ops::Range, slice};

use bevy_ecs::{change_detection::Tick, storage::Table};
use fearless_simd::Level;

use crate::{
    batch::{self, Batch, Need, Room},
    sieve::{HAS_SUMMARIES, Sieve, Ticks},
    simd,
    sources::Source,
    window::Window,
};

/// As [`Batch::find`], for the rows of `table` that pass the source's sieve.
///
/// # Safety
///
/// Nothing may write, or hold a `Mut` to, the sieve's ticks in `rows`. Other rows are
/// not touched: their items may be alive, on this thread or another.
#[inline(never)]
pub(super) unsafe fn sift(
    source: &Source,
    table: &Table,
    is_dense: bool,
    mut rows: Range<usize>,
    window: Window,
    need: Need,
    room: &mut Room,
) -> Option<Batch> {
    let sieve = source.sieve.as_ref().expect("only a sieve can sift");
    // Only a dense query can trust a summary, because it shuts out every writer.
    if HAS_SUMMARIES && is_dense && sieve.is_asleep(table, window) {
        return None;
    }
    // SAFETY: The caller rules out writes to `rows`, and this is given only some of them.
    let read = |ticks, rows| unsafe { read(table, ticks, rows) };
    let level = Level::new();
    if let (&Sieve::Column(ticks), true) = (sieve, rows.len() > batch::ROWS) {
        rows.start += simd::idle_rows(level, read(ticks, rows.clone()), window);
    }
    Batch::find(level, rows, need, room, |rows, masks| {
        sieve.fill_masks(
            &|ticks| read(ticks, rows.clone()),
            rows.len(),
            window,
            masks,
        )
    })
}

/// The mask of less than one block of rows.
///
/// # Safety
///
/// As for [`sift`].
#[inline(never)]
pub(super) unsafe fn sift_few(
    sieve: &Sieve,
    table: &Table,
    rows: Range<usize>,
    window: Window,
) -> u64 {
    // SAFETY: The caller rules out writes to `rows`.
    sieve.short_mask(&|ticks| unsafe { read(table, ticks, rows.clone()) }, window)
}

/// # Safety
///
/// Nothing may write these ticks while the slice is in use.
#[inline(always)]
unsafe fn read(table: &Table, ticks: Ticks, rows: Range<usize>) -> &[Tick] {
    let column = match ticks {
        Ticks::Added(id) => table.get_added_ticks_slice_for(id),
        Ticks::Changed(id) => table.get_changed_ticks_slice_for(id),
    };
    let cells = &column.expect("a sieve is made for its table")[rows];
    // SAFETY: A cell is laid out as its content, and the caller rules out writes.
    unsafe { slice::from_raw_parts(cells.as_ptr().cast::<Tick>(), cells.len()) }
}
