//! The changed or added rows of one table.

use std::iter::FusedIterator;

use bevy_ecs::change_detection::{ContiguousRef, Tick};
use fearless_simd::Level;

use crate::{
    blocks::{Block, Blocks},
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
    current: Block,
    rest: Blocks<'w>,
}

impl<'w> Rows<'w> {
    #[inline]
    fn new(ticks: &'w [Tick], window: Window) -> Self {
        Self {
            current: Block::default(),
            rest: Blocks::new(ticks, window),
        }
    }

    /// Overrides the detected SIMD level, so that tests can cover each one.
    #[doc(hidden)]
    pub fn at_level(mut self, level: Level) -> Self {
        self.rest.level = level;
        self
    }
}

impl Iterator for Rows<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.current.mask == 0 {
            self.current = self.rest.next()?;
        }
        Some(self.current.start + self.current.pop()?)
    }

    #[inline]
    fn fold<B, F: FnMut(B, usize) -> B>(mut self, mut folded: B, mut fold: F) -> B {
        let mut block = self.current;
        loop {
            while let Some(offset) = block.pop() {
                folded = fold(folded, block.start + offset);
            }
            match self.rest.next() {
                Some(next) => block = next,
                None => return folded,
            }
        }
    }
}

impl FusedIterator for Rows<'_> {}
