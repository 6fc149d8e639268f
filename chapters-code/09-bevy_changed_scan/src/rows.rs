//! The changed or added rows of one table.

use std::iter::FusedIterator;

use bevy_ecs::change_detection::{ContiguousRef, Tick};
use fearless_simd::Level;

use crate::{
    batch::{BLOCK, Batch, Block},
    simd,
    window::Window,
};

/// Finds the changed or added rows in one column of a contiguous query, for loops
/// that read other columns too.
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
        Rows::new(self.changed_ticks_slice(), Window::of(self))
    }

    #[inline]
    fn added_rows(&self) -> Rows<'w> {
        Rows::new(self.added_ticks_slice(), Window::of(self))
    }
}

/// An iterator over row numbers, in ascending order. See [`ScanRows`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Rows<'w> {
    level: Level,
    ticks: &'w [Tick],
    window: Window,
    /// The first row that is still untested.
    untested: usize,
    batch: Batch,
    /// How many of the batch's blocks have been taken.
    taken: usize,
    current: Block,
}

impl<'w> Rows<'w> {
    #[inline]
    fn new(ticks: &'w [Tick], window: Window) -> Self {
        Self {
            level: Level::new(),
            ticks,
            window,
            untested: 0,
            batch: Batch::default(),
            taken: 0,
            current: Block::default(),
        }
    }

    /// Overrides the detected SIMD level, so that tests can cover each one.
    #[doc(hidden)]
    pub fn at_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    #[inline]
    fn next_block(&mut self) -> Option<Block> {
        while self.taken == self.batch.len {
            if self.untested == self.ticks.len() {
                return None;
            }
            self.refill();
        }
        self.taken += 1;
        Some(self.batch.get(self.taken - 1))
    }

    #[inline]
    fn refill(&mut self) {
        let Self {
            level,
            ticks,
            window,
            ..
        } = *self;
        self.taken = 0;
        self.untested = if ticks.len() >= BLOCK {
            simd::fill(level, ticks, window, self.untested, &mut self.batch)
        } else {
            let mask = simd::short_mask(ticks, window);
            self.batch.push(Block { start: 0, mask });
            ticks.len()
        };
    }
}

impl Iterator for Rows<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.current.mask == 0 {
            self.current = self.next_block()?;
        }
        Some(self.current.start + self.current.pop()?)
    }
}

impl FusedIterator for Rows<'_> {}
