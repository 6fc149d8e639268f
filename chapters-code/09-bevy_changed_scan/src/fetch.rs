//! Reads ticks and fetches rows. Each `unsafe` block rests on what a [`Claim`] promises.

use std::{iter::FusedIterator, mem, ops::Range, slice};

use bevy_ecs::{
    archetype::ArchetypeEntity,
    change_detection::Tick,
    entity::{Entity, EntitySetIterator},
    query::{IterQueryData, QueryData, ReadOnlyQueryData},
    storage::{Table, TableRow, Tables},
    world::unsafe_world_cell::UnsafeWorldCell,
};
use fearless_simd::Level;
use nonmax::NonMaxU32;

use crate::{
    batch::{Batch, Offsets},
    filter::ScanFilter,
    sieve::{HAS_SUMMARIES, Sieve, Ticks},
    simd,
    sources::{Source, Sources},
    window::Window,
};

/// With fewer rows than this, testing each is quicker than setting up a sieve.
const FEWEST_TO_SIFT: u32 = 32;

/// The right to use `D` and `F` on some of a query's rows for `'w`. Like a slice, it
/// can be lent or split, and copied only if it is read-only.
pub(crate) struct Claim<'w, 's, D: QueryData, F: ScanFilter> {
    data: &'s D::State,
    filter: &'s F::State,
    extent: Extent<'w, 's>,
}

#[derive(Clone, Copy)]
struct Extent<'w, 's> {
    world: UnsafeWorldCell<'w>,
    last_run: Tick,
    this_run: Tick,
    is_dense: bool,
    sources: &'s [Source],
    /// The first row, in the first source.
    start: u32,
    /// No source is read from this row on.
    end: u32,
}

impl<'w> Extent<'w, '_> {
    #[inline(always)]
    fn tables(&self) -> &'w Tables {
        // SAFETY: This reads no component, and a claim reads only its own.
        unsafe { &self.world.storages().tables }
    }

    fn rows_in(&self, source: &Source) -> u32 {
        match self.is_dense {
            true => self.tables()[source.table].entity_count(),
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

    #[inline]
    pub fn iter(self) -> ScanIter<'w, 's, D, F> {
        let Extent {
            world,
            last_run,
            this_run,
            ..
        } = self.extent;
        let tables = self.extent.tables();
        ScanIter {
            // SAFETY: The states are from this world, and the claim has their access.
            data: unsafe { D::init_fetch(world, self.data, last_run, this_run) },
            // SAFETY: As above.
            filter: unsafe { F::init_fetch(world, self.filter, last_run, this_run) },
            claim: self,
            place: Place {
                tables,
                entities: &[],
                members: &[],
                sieve: None,
                unsifted: 0..0,
                batch_start: 0,
                offsets: Offsets::default(),
                kind: Kind::Untested,
                indices: 0..0,
            },
        }
    }
}

impl<D: ReadOnlyQueryData, F: ScanFilter> Copy for Claim<'_, '_, D, F> {}

impl<D: ReadOnlyQueryData, F: ScanFilter> Clone for Claim<'_, '_, D, F> {
    fn clone(&self) -> Self {
        *self
    }
}

/// An iterator over the matches of a [`Scan`](crate::Scan).
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct ScanIter<'w, 's, D: QueryData, F: ScanFilter> {
    /// The sources that are still to come.
    claim: Claim<'w, 's, D, F>,
    data: D::Fetch<'w>,
    filter: F::Fetch<'w>,
    place: Place<'w, 's>,
}

/// How far an iterator has got through its present source.
#[derive(Clone)]
struct Place<'w, 's> {
    tables: &'w Tables,
    entities: &'w [Entity],
    members: &'w [ArchetypeEntity],
    sieve: Option<(&'s Sieve, &'w Table)>,
    unsifted: Range<u32>,
    batch_start: u32,
    offsets: Offsets,
    /// What is left of the stretch in hand. No index comes up twice.
    indices: Range<u32>,
    kind: Kind,
}

/// What the indices of a stretch stand for.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Places in the list of a batch's matches.
    Listed,
    /// Rows that have all passed the sieve.
    Full,
    /// Rows that no sieve has seen.
    Untested,
    /// Members of an archetype that shares its table. Another system may be writing
    /// the rows between them, so the tick column cannot be read whole.
    Members,
}

impl<'w, 's, D: QueryData, F: ScanFilter> ScanIter<'w, 's, D, F> {
    /// Takes the next stretch in hand, or returns `None` at the end. Without `list`,
    /// a listed stretch may be counted but not fetched.
    #[inline(always)]
    fn advance(&mut self, list: bool) -> Option<()> {
        let (claim, place) = (&mut self.claim, &mut self.place);
        let extent = &mut claim.extent;
        let can_sift = F::CAN_SIFT && simd::is_available();
        loop {
            if can_sift && let Some((sieve, table)) = place.sieve {
                let window = Window::new(extent.last_run, extent.this_run);
                let offsets = if list { place.offsets.room() } else { &mut [] };
                let rows = place.unsifted.clone();
                // SAFETY: The rows are claimed, and none of them has been fetched.
                let batch = unsafe { sift(sieve, table, rows, window, offsets) };
                if batch.is_none_or(|batch| batch.end == place.unsifted.end) {
                    place.sieve = None;
                }
                if let Some(batch) = batch {
                    (place.batch_start, place.unsifted.start) = (batch.start, batch.end);
                    (place.kind, place.indices) = match batch.is_full() {
                        true => (Kind::Full, batch.start..batch.end),
                        false => (Kind::Listed, 0..batch.matches),
                    };
                    return Some(());
                }
            }

            let source = extent.sources.split_off_first()?;
            // SAFETY: The source is from this world, which never removes a table.
            let table = unsafe { place.tables.get(source.table).unwrap_unchecked() };
            let is_dense = D::IS_DENSE && F::IS_DENSE && extent.is_dense;
            let archetype =
                (!is_dense).then(|| &extent.world.archetypes()[source.archetype]);
            let len = archetype.map_or(table.entity_count(), |archetype| archetype.len());
            let rows = mem::take(&mut extent.start)..len.min(extent.end);
            if rows.is_empty() {
                continue;
            }
            let sieve = source.sieve.as_ref().filter(|_| len >= FEWEST_TO_SIFT);
            // Only a dense query can trust a summary, because it shuts out every writer.
            if HAS_SUMMARIES
                && is_dense
                && let Some(sieve) = sieve
            {
                let window = Window::new(extent.last_run, extent.this_run);
                if sieve.is_asleep(table, window) {
                    continue;
                }
            }
            // SAFETY: The query matches the source, and the fetches were made from
            // these states. Only a dense query is given a table alone.
            unsafe {
                if let Some(archetype) = archetype {
                    D::set_archetype(&mut self.data, claim.data, archetype, table);
                    F::set_archetype(&mut self.filter, claim.filter, archetype, table);
                } else {
                    D::set_table(&mut self.data, claim.data, table);
                    F::set_table(&mut self.filter, claim.filter, table);
                }
            }
            place.entities = table.entities();
            if let Some(archetype) = archetype.filter(|_| len < table.entity_count()) {
                (place.kind, place.members) = (Kind::Members, archetype.entities());
            } else if can_sift && let Some(sieve) = sieve {
                (place.sieve, place.unsifted) = (Some((sieve, table)), rows);
                continue;
            } else {
                place.kind = Kind::Untested;
            }
            place.indices = rows;
            return Some(());
        }
    }
}

impl<'w, 's, D: IterQueryData, F: ScanFilter> ScanIter<'w, 's, D, F> {
    /// Uses up the stretch in hand as far as its next match. `kind` must be its kind.
    #[inline(always)]
    fn next_in(&mut self, kind: Kind) -> Option<D::Item<'w, 's>> {
        let Self { claim, place, .. } = self;
        for index in &mut place.indices {
            // SAFETY: `advance` keeps the indices within the members, the list or the
            // table, and a list holds rows of its batch. A table has fewer than 2³² rows.
            let (entity, row) = unsafe {
                if kind == Kind::Members {
                    let member = place.members.get_unchecked(index as usize);
                    (member.id(), member.table_row())
                } else {
                    let row = match kind {
                        Kind::Listed => place.batch_start + place.offsets.get(index),
                        _ => index,
                    };
                    let entity = *place.entities.get_unchecked(row as usize);
                    (entity, TableRow::new(NonMaxU32::new_unchecked(row)))
                }
            };
            let is_known = F::IS_EXACT && matches!(kind, Kind::Listed | Kind::Full);
            // SAFETY: Both fetches are set to this row's source. The row is claimed and
            // comes up once, and `IterQueryData` lets other rows' items live on.
            unsafe {
                if (is_known
                    || F::filter_fetch(claim.filter, &mut self.filter, entity, row))
                    && let Some(item) = D::fetch(claim.data, &mut self.data, entity, row)
                {
                    return Some(item);
                }
            }
        }
        None
    }
}

impl<'w, 's, D: IterQueryData, F: ScanFilter> Iterator for ScanIter<'w, 's, D, F> {
    type Item = D::Item<'w, 's>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let can_sift = F::CAN_SIFT && simd::is_available();
            let item = match self.place.kind {
                Kind::Listed if can_sift => self.next_in(Kind::Listed),
                Kind::Full if can_sift => self.next_in(Kind::Full),
                Kind::Members => self.next_in(Kind::Members),
                _ => self.next_in(Kind::Untested),
            };
            if item.is_some() {
                return item;
            }
            self.advance(true)?;
        }
    }

    #[inline]
    fn fold<B, Visit: FnMut(B, Self::Item) -> B>(
        mut self,
        mut total: B,
        mut visit: Visit,
    ) -> B {
        // A loop for each kind, so that each is compiled without the others' tests.
        macro_rules! visit_all {
            ($kind:expr) => {
                while let Some(item) = self.next_in($kind) {
                    total = visit(total, item);
                }
            };
        }
        let can_sift = F::CAN_SIFT && simd::is_available();
        loop {
            match self.place.kind {
                Kind::Listed if can_sift => visit_all!(Kind::Listed),
                Kind::Full if can_sift => visit_all!(Kind::Full),
                Kind::Members => visit_all!(Kind::Members),
                _ => visit_all!(Kind::Untested),
            }
            if self.advance(true).is_none() {
                return total;
            }
        }
    }

    #[inline]
    fn count(mut self) -> usize {
        let mut count = 0;
        let sieve_decides = F::IS_EXACT && D::IS_ARCHETYPAL;
        loop {
            match self.place.kind {
                Kind::Listed | Kind::Full if sieve_decides => {
                    count += mem::take(&mut self.place.indices).len();
                }
                kind => {
                    while self.next_in(kind).is_some() {
                        count += 1;
                    }
                }
            }
            if self.advance(!sieve_decides).is_none() {
                return count;
            }
        }
    }
}

impl<D: IterQueryData, F: ScanFilter> FusedIterator for ScanIter<'_, '_, D, F> {}

// SAFETY: No row comes up twice, so neither does its entity.
unsafe impl<F: ScanFilter> EntitySetIterator for ScanIter<'_, '_, Entity, F> {}

impl<D: ReadOnlyQueryData, F: ScanFilter> Clone for ScanIter<'_, '_, D, F> {
    fn clone(&self) -> Self {
        Self {
            claim: self.claim,
            data: self.data.clone(),
            filter: self.filter.clone(),
            place: self.place.clone(),
        }
    }
}

/// As [`Batch::find`], for the rows of `table` that pass `sieve`.
///
/// # Safety
///
/// Nothing may write, or hold a `Mut` to, the sieve's ticks in `rows`. Other rows are
/// not touched: their items may be alive, on this thread or another.
#[inline(never)]
unsafe fn sift(
    sieve: &Sieve,
    table: &Table,
    rows: Range<u32>,
    window: Window,
    offsets: &mut [u16],
) -> Option<Batch> {
    Batch::find(Level::new(), rows, offsets, |rows, masks| {
        let read = |ticks| {
            let column = match ticks {
                Ticks::Added(id) => table.get_added_ticks_slice_for(id),
                Ticks::Changed(id) => table.get_changed_ticks_slice_for(id),
            };
            let cells = &column.expect("a sieve is made for its table")[rows.clone()];
            // SAFETY: A cell is laid out as its content, and the caller rules out writes.
            unsafe { slice::from_raw_parts(cells.as_ptr().cast::<Tick>(), cells.len()) }
        };
        sieve.fill_masks(&read, rows.len(), window, masks)
    })
}
