//! Scans every table of a query, or leaves a sparse set to Bevy.

use bevy_ecs::{
    change_detection::Tick,
    prelude::*,
    query::{ArchetypeFilter, QueryFilter},
    system::SystemParam,
};
use fearless_simd::Level;

use crate::{
    batch::{BLOCK, Batch, Block},
    prefetch::prefetch,
    simd,
    window::Window,
};

/// A filter that a scan can stand in for.
pub trait TickFilter<T>: QueryFilter + 'static {
    /// The ticks that the filter tests.
    fn ticks<'w>(column: &ContiguousRef<'w, T>) -> &'w [Tick];
}

impl<T: Component> TickFilter<T> for Changed<T> {
    fn ticks<'w>(column: &ContiguousRef<'w, T>) -> &'w [Tick] {
        column.changed_ticks_slice()
    }
}

impl<T: Component> TickFilter<T> for Added<T> {
    fn ticks<'w>(column: &ContiguousRef<'w, T>) -> &'w [Tick] {
        column.added_ticks_slice()
    }
}

/// What both system parameters are made of.
#[derive(SystemParam)]
pub struct Scan<'w, 's, T: Component, New: TickFilter<T>, F: ArchetypeFilter + 'static> {
    columns: Query<'w, 's, (Entity, Ref<'static, T>), F>,
    /// Bevy's own filter, for when a sparse set leaves no columns to scan.
    filtered: Query<'w, 's, (Entity, &'static T), (New, F)>,
}

impl<T: Component, New: TickFilter<T>, F: ArchetypeFilter> Scan<'_, '_, T, New, F> {
    #[inline(always)]
    pub(crate) fn for_each<'a>(&'a self, mut visit: impl FnMut(Entity, &'a T)) {
        let Ok(tables) = self.columns.contiguous_iter() else {
            let matches = self.filtered.iter();
            return matches.for_each(|(entity, value)| visit(entity, value));
        };
        let mut batch = Batch::default();
        for (entities, column) in tables {
            let (ticks, window) = (New::ticks(&column), Window::of(&column));
            let values = column.into_inner();
            if ticks.len() < BLOCK {
                let mask = simd::short_mask(ticks, window);
                visit_short(mask, entities, values, &mut visit);
                continue;
            }
            if batch.len > 0 {
                // The last table had matches, so this one is likely to. Fetch its
                // rows while its ticks arrive, instead of waiting twice.
                prefetch(entities);
                prefetch(values);
            }
            let mut from = 0;
            while from < ticks.len() {
                let to = simd::fill(Level::new(), ticks, window, from, &mut batch);
                if batch.is_full {
                    visit_all(&entities[from..to], &values[from..to], &mut visit);
                } else {
                    visit_batch(&batch, entities, values, &mut visit);
                }
                from = to;
            }
        }
    }

    pub(crate) fn count(&self) -> usize {
        let Ok(tables) = self.columns.contiguous_iter() else {
            return self.filtered.count();
        };
        let counts = tables.map(|(_, column)| {
            let (ticks, window) = (New::ticks(&column), Window::of(&column));
            if ticks.len() >= BLOCK {
                simd::count(Level::new(), ticks, window)
            } else {
                simd::short_mask(ticks, window).count_ones() as usize
            }
        });
        counts.sum()
    }

    pub(crate) fn any(&self) -> bool {
        let Ok(mut tables) = self.columns.contiguous_iter() else {
            return !self.filtered.is_empty();
        };
        tables.any(|(_, column)| {
            let (ticks, window) = (New::ticks(&column), Window::of(&column));
            if ticks.len() >= BLOCK {
                simd::any(Level::new(), ticks, window)
            } else {
                simd::short_mask(ticks, window) != 0
            }
        })
    }
}

#[inline(always)]
fn visit_all<'a, T>(
    entities: &[Entity],
    values: &'a [T],
    visit: &mut impl FnMut(Entity, &'a T),
) {
    // Eight at a time, so that the loop is unrolled even if it cannot be vectorised.
    let (entities, last_entities) = entities.as_chunks::<8>();
    let (values, last_values) = values.as_chunks::<8>();
    for (entities, values) in entities.iter().zip(values) {
        for row in 0..8 {
            visit(entities[row], &values[row]);
        }
    }
    for (&entity, value) in last_entities.iter().zip(last_values) {
        visit(entity, value);
    }
}

/// For a table of less than one block.
#[inline(always)]
fn visit_short<'a, T>(
    mask: u64,
    entities: &[Entity],
    values: &'a [T],
    visit: &mut impl FnMut(Entity, &'a T),
) {
    if mask == (1 << entities.len()) - 1 {
        visit_all(entities, values, visit);
    } else {
        let mut block = Block { start: 0, mask };
        while let Some(row) = block.pop() {
            visit(entities[row], &values[row]);
        }
    }
}

#[inline(always)]
fn visit_batch<'a, T>(
    batch: &Batch,
    entities: &[Entity],
    values: &'a [T],
    visit: &mut impl FnMut(Entity, &'a T),
) {
    // ANCHOR: visit
    let mut next = batch.get(0);
    for index in 0..batch.len {
        // Fetched early, so that it is ready when the walk's exit is mispredicted.
        let mut block = std::mem::replace(&mut next, batch.get(index + 1));

        // With a known length, the loops below need no bounds checks.
        let entities = &entities[block.start..][..BLOCK];
        let values = &values[block.start..][..BLOCK];
        if block.mask == u64::MAX {
            visit_all(entities, values, visit);
        } else {
            while let Some(row) = block.pop() {
                visit(entities[row], &values[row]);
            }
        }
    }
    // ANCHOR_END: visit
}
