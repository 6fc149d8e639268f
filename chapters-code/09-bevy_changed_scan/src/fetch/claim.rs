//! Who may touch which rows.

use bevy_ecs::{
    change_detection::Tick,
    query::{IterQueryData, QueryData, ReadOnlyQueryData},
    storage::Table,
    world::unsafe_world_cell::UnsafeWorldCell,
};

use crate::{
    filter::ScanFilter,
    sources::{Source, Sources},
    window::Window,
};

/// The right to use `D` and `F` on some of a query's rows for `'w`. Like a slice, it
/// can be lent or split, and copied only if it is read-only.
pub(crate) struct Claim<'w, 's, D: QueryData, F: ScanFilter> {
    pub(super) data: &'s D::State,
    pub(super) filter: &'s F::State,
    pub(super) extent: Extent<'w, 's>,
}

#[derive(Clone, Copy)]
pub(super) struct Extent<'w, 's> {
    pub world: UnsafeWorldCell<'w>,
    pub last_run: Tick,
    pub this_run: Tick,
    pub is_dense: bool,
    pub sources: &'s [Source],
    /// The first row, in the first source.
    pub start: u32,
    /// No source is read from this row on.
    pub end: u32,
}

impl<'w> Extent<'w, '_> {
    #[inline(always)]
    pub fn table(&self, source: &Source) -> &'w Table {
        // SAFETY: This reads no component, and a claim reads only its own.
        unsafe { &self.world.storages().tables[source.table] }
    }

    #[inline(always)]
    pub fn window(&self) -> Window {
        Window::new(self.last_run, self.this_run)
    }

    fn rows_in(&self, source: &Source) -> u32 {
        match self.is_dense {
            true => self.table(source).entity_count(),
            false => self.world.archetypes()[source.archetype].len(),
        }
    }
}

impl<'w, 's, D: QueryData, F: ScanFilter> Claim<'w, 's, D, F> {
    /// # Safety
    ///
    /// The states and sources must be those of one query on `world`, up to date. That
    /// query's access must be valid, and used by nothing else while the claim is in use.
    #[inline]
    pub unsafe fn new(
        world: UnsafeWorldCell<'w>,
        data: &'s D::State,
        filter: &'s F::State,
        sources: &'s Sources,
        last_run: Tick,
        this_run: Tick,
    ) -> Self {
        let extent = Extent {
            world,
            last_run,
            this_run,
            is_dense: sources.is_dense,
            sources: &sources.list,
            start: 0,
            end: u32::MAX,
        };
        Self {
            data,
            filter,
            extent,
        }
    }

    #[inline]
    pub fn as_readonly(&self) -> Claim<'_, 's, D::ReadOnly, F> {
        Claim {
            data: self.data,
            filter: self.filter,
            extent: self.extent,
        }
    }

    #[inline]
    pub fn reborrow(&mut self) -> Claim<'_, 's, D, F> {
        Claim { ..*self }
    }

    /// The number of rows in the largest source.
    pub fn most_rows(&self) -> usize {
        let sources = self.extent.sources.iter();
        let rows = sources.map(|source| self.extent.rows_in(source));
        rows.max().unwrap_or(0) as usize
    }

    /// Splits off `rows` rows of the first source, or whole sources with about as many.
    pub fn split_off(&mut self, rows: u32) -> Option<Self>
    where
        D: IterQueryData,
    {
        let (mut front, rest) = (self.extent, &mut self.extent);
        let mut taken = rest.rows_in(rest.sources.first()?) - rest.start;
        if taken > rows {
            rest.start += rows;
            (front.sources, front.end) = (&rest.sources[..1], rest.start.min(rest.end));
        } else {
            let fits = |source: &&Source| {
                taken = taken.saturating_add(rest.rows_in(source));
                taken <= rows
            };
            let count = 1 + rest.sources[1..].iter().take_while(fits).count();
            (front.sources, rest.sources) = rest.sources.split_at(count);
            rest.start = 0;
        }
        Some(Self {
            extent: front,
            ..*self
        })
    }
}

impl<D: ReadOnlyQueryData, F: ScanFilter> Copy for Claim<'_, '_, D, F> {}

impl<D: ReadOnlyQueryData, F: ScanFilter> Clone for Claim<'_, '_, D, F> {
    fn clone(&self) -> Self {
        *self
    }
}
