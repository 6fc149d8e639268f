//! Compares every way to scan one column with Bevy's filter, at each SIMD level.

use bevy::{
    ecs::{query::ArchetypeFilter, system::BoxedSystem},
    prelude::*,
};
use bevy_changed_scan::{AddedScan, ChangedScan, Rows, ScanRows};
use fearless_simd::Level;

/// What Bevy's filters matched, once the scans have agreed.
#[derive(Debug, PartialEq)]
pub struct Matched {
    pub changed: usize,
    pub added: usize,
    /// Whether there were columns to scan.
    pub contiguous: bool,
}

pub struct Oracle(pub BoxedSystem<(), Matched>);

impl Oracle {
    pub fn new<T, F>(world: &mut World) -> Self
    where
        T: Component + std::ops::Deref<Target = u32>,
        F: ArchetypeFilter + 'static,
    {
        let mut system = Box::new(IntoSystem::into_system(compare::<T, F>));
        system.initialize(world);
        Self(system)
    }

    /// Panics if any scan disagrees with Bevy.
    pub fn run(&mut self, world: &mut World) -> Matched {
        self.0.run((), world).unwrap()
    }
}

/// Every SIMD level that this processor has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = Vec::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(best.as_sse2().map(Level::Sse2));
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best.as_avx512().and(best.as_avx2()).map(Level::Avx2));
    }
    levels.push(best);
    levels
}

type Matches = Vec<(Entity, u32)>;

fn sorted(mut matches: Matches) -> Matches {
    matches.sort_unstable_by_key(|(entity, _)| entity.index_u32());
    matches
}

fn compare<T, F>(
    (changed, changed_scan): (Query<(Entity, &T), (Changed<T>, F)>, ChangedScan<T, F>),
    (added, added_scan): (Query<(Entity, &T), (Added<T>, F)>, AddedScan<T, F>),
    columns: Query<(Entity, Ref<T>), F>,
) -> Matched
where
    T: Component + std::ops::Deref<Target = u32>,
    F: ArchetypeFilter,
{
    let read = |(entity, value): (Entity, &T)| (entity, **value);
    let expected_changed = sorted(changed.iter().map(read).collect());
    let expected_added = sorted(added.iter().map(read).collect());

    let mut found = Vec::new();
    changed_scan.for_each(|entity, value| found.push((entity, **value)));
    assert_eq!(sorted(found), expected_changed, "ChangedScan");
    assert_eq!(changed_scan.count(), expected_changed.len());
    assert_eq!(changed_scan.any(), !expected_changed.is_empty());

    let mut found = Vec::new();
    added_scan.for_each(|entity, value| found.push((entity, **value)));
    assert_eq!(sorted(found), expected_added, "AddedScan");
    assert_eq!(added_scan.count(), expected_added.len());
    assert_eq!(added_scan.any(), !expected_added.is_empty());

    for (entities, column) in columns.contiguous_iter().into_iter().flatten() {
        let expected = rows_of(entities, &expected_changed);
        compare_rows(column.changed_rows(), &expected);
        compare_rows(column.added_rows(), &rows_of(entities, &expected_added));

        let mut found = [const { Vec::new() }; 3];
        scan_steps::slice(&column, |row| found[0].push(row));
        scan_steps::masks(&column, |row| found[1].push(row));
        scan_steps::simd_masks(&column, |row| found[2].push(row));
        assert_eq!(found.each_ref(), [&expected; 3], "the chapter's steps");
    }
    Matched {
        changed: expected_changed.len(),
        added: expected_added.len(),
        contiguous: columns.contiguous_iter().is_ok(),
    }
}

/// The rows of a table whose entities are among `matches`.
fn rows_of(entities: &[Entity], matches: &Matches) -> Vec<usize> {
    let last = entities
        .iter()
        .chain(matches.last().map(|(entity, _)| entity));
    let slots = last.map(|entity| entity.index_u32() as usize + 1).max();
    let mut matched = vec![false; slots.unwrap_or(0)];
    for (entity, _) in matches {
        matched[entity.index_u32() as usize] = true;
    }
    (0..entities.len())
        .filter(|&row| matched[entities[row].index_u32() as usize])
        .collect()
}

fn compare_rows(rows: Rows, expected: &[usize]) {
    for level in levels() {
        let mut rows = rows.clone().at_level(level);
        assert_eq!(rows.by_ref().collect::<Vec<_>>(), expected, "{level:?}");
        assert_eq!(rows.next(), None);
    }
}
