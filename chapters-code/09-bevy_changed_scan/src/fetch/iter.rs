//! Walks a claim, and fetches each match once.

use std::{
    hint::{assert_unchecked, cold_path},
    iter::FusedIterator,
    mem,
    ops::Range,
    slice,
};

use bevy_ecs::{
    archetype::{Archetype, ArchetypeEntity},
    entity::{Entity, EntitySetIterator},
    query::{IterQueryData, QueryData, ReadOnlyQueryData},
    storage::{Table, TableRow},
};

use super::{
    claim::{Claim, Extent},
    row::{aim, row_of},
    sift::{sift, sift_few},
};
use crate::{
    batch::{Need, Scratch, SetBits},
    filter::ScanFilter,
    sieve::Sieve,
    simd::BLOCK,
    sources::Source,
};

/// Fewer rows than this do not fill a vector, and are quicker to test one by one.
const FEWEST_TO_SIFT: usize = 4;

/// An iterator over the matches of a [`Scan`](crate::Scan).
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct ScanIter<'w, 's, D: QueryData, F: ScanFilter> {
    /// The sources that are still to come.
    claim: Claim<'w, 's, D, F>,
    data: D::Fetch<'w>,
    filter: F::Fetch<'w>,
    place: Place<'w, 's>,
}

/// What is left of an iterator's present source. No row comes up twice.
#[derive(Clone, Default)]
struct Place<'w, 's> {
    entities: &'w [Entity],
    /// Rows that have all passed the sieve.
    full: Range<usize>,
    /// Places in the list of a batch's rows that have.
    listed: Range<usize>,
    /// The same for less than one block, which needs no list.
    masked: SetBits,
    batch_start: usize,
    scratch: Scratch,
    /// Rows after that batch.
    unsifted: Option<(&'s Source, Range<usize>)>,
    /// Rows that get no sieve.
    untested: Range<usize>,
    /// An archetype that shares its table. Another system may be writing the rows
    /// between its members, so the tick column cannot be read whole.
    members: slice::Iter<'w, ArchetypeEntity>,
}

/// Runs `$visit` on each row in hand that passes the filter, with the data aimed at it.
///
/// There is a loop for each kind of row, so that each is compiled without the others'
/// tests. `next` shares its registers between them, and so favours the first two.
macro_rules! each_row {
    ($iter:ident, favour_batches = $favour:literal, |$entity:ident, $row:ident| $visit:expr) => {
        if !(D::IS_DENSE && F::IS_DENSE) {
            each_row!(@members $iter, $entity, $row, $visit);
        }
        if F::CAN_SIFT {
            each_row!(@rows $iter, full, F::IS_EXACT, |index| index, $entity, $row, $visit);
            each_row!(@rows $iter, listed, F::IS_EXACT,
                |index| $iter.place.batch_start + $iter.place.scratch.offset(index),
                $entity, $row, $visit);
            if $favour {
                cold_path();
            }
            each_row!(@rows $iter, masked, F::IS_EXACT,
                |bit| $iter.place.batch_start + bit, $entity, $row, $visit);
        }
        each_row!(@rows $iter, untested, false, |index| index, $entity, $row, $visit);
        if D::IS_DENSE && F::IS_DENSE && $iter.place.members.len() > 0 {
            cold_path();
            each_row!(@members $iter, $entity, $row, $visit);
        }
    };
    (@members $iter:ident, $entity:ident, $row:ident, $visit:expr) => {
        while let Some(member) = $iter.place.members.next() {
            let ($entity, $row) = (member.id(), member.table_row());
            if $iter.test($entity, $row) {
                $visit;
            }
        }
    };
    (@rows $iter:ident, $range:ident, $is_known:expr, |$index:ident| $row_at:expr,
        $entity:ident, $row:ident, $visit:expr) => {
        while let Some($index) = $iter.place.$range.next() {
            let ($entity, $row) = row_of($iter.place.entities, $row_at);
            if $is_known || $iter.test($entity, $row) {
                $visit;
            }
        }
    };
}

impl<'w, 's, D: QueryData, F: ScanFilter> ScanIter<'w, 's, D, F> {
    #[inline]
    pub(crate) fn new(claim: Claim<'w, 's, D, F>) -> Self {
        let Extent {
            world,
            last_run,
            this_run,
            ..
        } = claim.extent;
        Self {
            // SAFETY: The states are from this world, and the claim has their access.
            data: unsafe { D::init_fetch(world, claim.data, last_run, this_run) },
            // SAFETY: As above.
            filter: unsafe { F::init_fetch(world, claim.filter, last_run, this_run) },
            claim,
            place: Place::default(),
        }
    }
}

impl<'w, 's, D: ReadOnlyQueryData, F: ScanFilter> ScanIter<'w, 's, D, F> {
    /// Whether no claimed row matches.
    #[inline]
    pub(crate) fn finds_nothing(claim: Claim<'w, 's, D, F>) -> bool {
        // In a busy world the answer is in the first few rows.
        let mut head = claim;
        head.extent.sources = claim.extent.sources.get(..1).unwrap_or_default();
        head.extent.end = claim.extent.end.min(8);
        if Self::new(head).next().is_some() {
            return false;
        }
        let (mut all, need) = (Self::new(claim), Self::least_need(Need::First));
        while all.advance(need).is_some() {
            if all.count_in_hand(need, 1) > 0 {
                return false;
            }
        }
        true
    }
}

impl<'w, 's, D: IterQueryData, F: ScanFilter> ScanIter<'w, 's, D, F> {
    /// Takes more rows in hand, once the last are used up, or returns `None` at the end.
    /// Listed rows may be fetched only if the need is for rows.
    #[inline(always)]
    fn advance(&mut self, need: Need) -> Option<()> {
        if F::CAN_SIFT
            && let Some((source, rows)) = self.place.unsifted.take()
        {
            cold_path();
            // SAFETY: These rows were put aside, unfetched, with the fetches aimed at them.
            if unsafe { self.take_batch(source, rows, need) } {
                return Some(());
            }
        }
        loop {
            let extent = &mut self.claim.extent;
            let source = extent.sources.split_off_first()?;
            let table = extent.table(source);
            let is_dense = D::IS_DENSE && F::IS_DENSE && extent.is_dense;
            let archetype =
                (!is_dense).then(|| &extent.world.archetypes()[source.archetype]);
            let len = archetype.map_or(table.entity_count(), Archetype::len);
            let rows =
                mem::take(&mut extent.start) as usize..len.min(extent.end) as usize;
            if rows.is_empty() {
                continue;
            }
            self.place.entities = table.entities();
            // SAFETY: The query matches the source. Its rows are claimed and unfetched, and
            // the filter is aimed at them before any is tested.
            unsafe {
                if let Some(archetype) = archetype
                    && len < table.entity_count()
                {
                    aim::<F>(&mut self.filter, self.claim.filter, Some(archetype), table);
                    self.place.members = archetype.entities()[rows].iter();
                } else if F::CAN_SIFT
                    && rows.len() >= FEWEST_TO_SIFT
                    && let Some(sieve) = &source.sieve
                {
                    let has_match = match rows.len() < BLOCK {
                        true => self.take_few(sieve, table, rows),
                        false => self.take_batch(source, rows, need),
                    };
                    if !has_match {
                        continue;
                    }
                    if !F::IS_EXACT {
                        aim::<F>(&mut self.filter, self.claim.filter, archetype, table);
                    }
                } else {
                    aim::<F>(&mut self.filter, self.claim.filter, archetype, table);
                    // A lone row that has not changed needs no look at its other columns.
                    let (entity, row) = row_of(self.place.entities, rows.start);
                    if rows.len() == 1 && !self.test(entity, row) {
                        continue;
                    }
                    self.place.untested = rows;
                }
                aim::<D>(&mut self.data, self.claim.data, archetype, table);
            }
            return Some(());
        }
    }

    /// Takes the matches among less than one block of rows, if there are any.
    ///
    /// # Safety
    ///
    /// As for [`Self::take_batch`].
    #[inline(always)]
    unsafe fn take_few(
        &mut self,
        sieve: &Sieve,
        table: &Table,
        rows: Range<usize>,
    ) -> bool {
        let window = self.claim.extent.window();
        // SAFETY: No item of these rows is alive, and the claim shuts out other writers.
        let mask = unsafe { sift_few(sieve, table, rows.clone(), window) };
        if mask == 0 {
            return false;
        } else if mask == (1 << rows.len()) - 1 {
            self.place.full = rows;
        } else {
            (self.place.batch_start, self.place.masked) = (rows.start, SetBits(mask));
        }
        true
    }

    /// Takes the first batch of `rows` that has a match, if there is one.
    ///
    /// # Safety
    ///
    /// The rows must be claimed and unfetched, and the source must have its whole table.
    #[inline(always)]
    unsafe fn take_batch(
        &mut self,
        source: &'s Source,
        rows: Range<usize>,
        need: Need,
    ) -> bool {
        let (extent, place) = (self.claim.extent, &mut self.place);
        let window = extent.window();
        let (table, room) = (extent.table(source), place.scratch.room());
        // SAFETY: No item of these rows is alive, and the claim shuts out other writers.
        let batch = unsafe {
            sift(
                source,
                table,
                extent.is_dense,
                rows.clone(),
                window,
                need,
                room,
            )
        };
        let Some(batch) = batch else { return false };
        if batch.end < rows.end {
            place.unsifted = Some((source, batch.end..rows.end));
        }
        if batch.is_full() {
            place.full = batch.start..batch.end;
        } else {
            (place.batch_start, place.listed) = (batch.start, 0..batch.matches);
        }
        true
    }

    /// # Safety
    ///
    /// The row must be claimed and unfetched, and the filter aimed at its source.
    #[inline(always)]
    unsafe fn test(&mut self, entity: Entity, row: TableRow) -> bool {
        // SAFETY: The caller promises what this asks for.
        unsafe { F::filter_fetch(self.claim.filter, &mut self.filter, entity, row) }
    }

    /// # Safety
    ///
    /// The row must be claimed and unfetched, and the data aimed at its source.
    #[inline(always)]
    unsafe fn fetch(&mut self, entity: Entity, row: TableRow) -> Option<D::Item<'w, 's>> {
        // SAFETY: `IterQueryData` lets the items of other rows live on. No entity has this
        // index; saying so saves checking each item for the value that means `None`.
        unsafe {
            assert_unchecked(entity.index_u32() != u32::MAX);
            D::fetch(self.claim.data, &mut self.data, entity, row)
        }
    }

    /// `need`, if the sieve alone settles what matches. Otherwise rows must be fetched.
    fn least_need(need: Need) -> Need {
        if F::IS_EXACT && D::IS_ARCHETYPAL {
            need
        } else {
            Need::Rows
        }
    }

    /// Counts the matches among rows that were taken with `need`, and may stop at `most`.
    #[inline(always)]
    fn count_in_hand(&mut self, need: Need, most: usize) -> usize {
        let mut count = 0;
        if need != Need::Rows {
            count = mem::take(&mut self.place.full).len()
                + mem::take(&mut self.place.listed).len();
        }
        // SAFETY: `advance` aimed the fetches at the rows in hand, and listed any that remain.
        unsafe {
            each_row!(self, favour_batches = false, |entity, row| {
                count += usize::from(self.fetch(entity, row).is_some());
                if count >= most {
                    return count;
                }
            });
        }
        count
    }
}

impl<'w, 's, D: IterQueryData, F: ScanFilter> Iterator for ScanIter<'w, 's, D, F> {
    type Item = D::Item<'w, 's>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            // SAFETY: `advance` aimed the fetches at the rows in hand, and listed them.
            unsafe {
                each_row!(self, favour_batches = true, |entity, row| {
                    let item = self.fetch(entity, row);
                    if D::IS_ARCHETYPAL || item.is_some() {
                        return item;
                    }
                });
            }
            self.advance(Need::Rows)?;
        }
    }

    #[inline]
    fn fold<B, Visit>(mut self, mut total: B, mut visit: Visit) -> B
    where
        Visit: FnMut(B, Self::Item) -> B,
    {
        loop {
            // SAFETY: `advance` aimed the fetches at the rows in hand, and listed them.
            unsafe {
                each_row!(self, favour_batches = false, |entity, row| {
                    if let Some(item) = self.fetch(entity, row) {
                        total = visit(total, item);
                    }
                });
            }
            if self.advance(Need::Rows).is_none() {
                return total;
            }
        }
    }

    #[inline]
    fn count(mut self) -> usize {
        let (need, mut count) = (Self::least_need(Need::Count), 0);
        loop {
            count += self.count_in_hand(need, usize::MAX);
            if self.advance(need).is_none() {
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
