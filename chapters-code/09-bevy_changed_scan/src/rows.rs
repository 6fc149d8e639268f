//! The changed or added rows of one table.

use std::{iter::FusedIterator, ops::Range};

use bevy_ecs::change_detection::{ContiguousRef, Tick};
use fearless_simd::Level;

use crate::{
    batch::{Batch, Need, Room, Scratch},
    loops::HAS_VECTORS,
    simd,
    window::Window,
};

/// Finds the changed or added rows in one column of a contiguous query, for loops
/// that work on whole columns. Otherwise [`Scan`](crate::Scan) is simpler.
///
/// ```
/// # use bevy::ecs as bevy_ecs;
/// use bevy::prelude::*;
/// use bevy_changed_scan::ScanRows;
///
/// #[derive(Component)]
/// struct Health(u32);
///
/// fn report(units: Query<(&Name, Ref<Health>)>) -> Result {
///     for (names, healths) in units.contiguous_iter()? {
///         for row in healths.changed_rows() {
///             println!("{} has {}", names[row], healths[row].0);
///         }
///     }
///     Ok(())
/// }
/// # App::new().add_systems(Update, report).update();
/// ```
pub trait ScanRows<'w> {
    /// The rows that `Changed<T>` would match.
    fn changed_rows(&self) -> Rows<'w>;

    /// The rows that `Added<T>` would match.
    fn added_rows(&self) -> Rows<'w>;
}

impl<'w, T> ScanRows<'w> for ContiguousRef<'w, T> {
    #[inline]
    fn changed_rows(&self) -> Rows<'w> {
        Rows::new(self.changed_ticks_slice(), self)
    }

    #[inline]
    fn added_rows(&self) -> Rows<'w> {
        Rows::new(self.added_ticks_slice(), self)
    }
}

/// An iterator over row numbers, in ascending order. See [`ScanRows`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Rows<'w> {
    level: Level,
    ticks: &'w [Tick],
    window: Window,
    untested: Range<usize>,
    /// What is left of a full batch.
    full: Range<usize>,
    /// What is left of any other, as places in its list.
    listed: Range<usize>,
    batch_start: usize,
    scratch: Scratch,
}

impl<'w> Rows<'w> {
    #[inline]
    fn new<T>(ticks: &'w [Tick], column: &ContiguousRef<T>) -> Self {
        Self {
            level: Level::new(),
            ticks,
            window: Window::new(column.last_run_tick(), column.this_run_tick()),
            untested: 0..ticks.len(),
            full: 0..0,
            listed: 0..0,
            batch_start: 0,
            scratch: Scratch::default(),
        }
    }

    /// Overrides the detected SIMD level, so that tests can cover each one.
    #[doc(hidden)]
    pub fn at_level(self, level: Level) -> Self {
        Self { level, ..self }
    }
}

impl Iterator for Rows<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let (level, ticks, window) = (self.level, self.ticks, self.window);
        if !HAS_VECTORS {
            let is_new = |&row: &usize| window.contains(ticks[row]);
            return self.untested.find(is_new);
        }
        loop {
            if let Some(row) = self.full.next() {
                return Some(row);
            }
            if let Some(index) = self.listed.next() {
                return Some(self.batch_start + self.scratch.offset(index));
            }
            let rows = std::mem::take(&mut self.untested);
            let batch = find(level, ticks, rows.clone(), window, self.scratch.room())?;
            self.untested = batch.end..rows.end;
            if batch.is_full() {
                self.full = batch.start..batch.end;
            } else {
                (self.batch_start, self.listed) = (batch.start, 0..batch.matches);
            }
        }
    }
}

impl FusedIterator for Rows<'_> {}

#[inline(never)]
fn find(
    level: Level,
    ticks: &[Tick],
    rows: Range<usize>,
    window: Window,
    room: &mut Room,
) -> Option<Batch> {
    Batch::find(level, rows, Need::Rows, room, |rows, masks| {
        simd::fill_masks(level, &ticks[rows], window, masks)
    })
}
