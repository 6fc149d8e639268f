//! Counts the rows that `Changed<T>` tests when none has changed.
#![expect(unsafe_code, reason = "a filter that counts has no safe form")]

use std::cell::Cell;

use bevy::{
    ecs::{
        archetype::Archetype,
        change_detection::Tick,
        component::{ComponentId, Components},
        query::{FilteredAccess, FilteredAccessSet, QueryFilter, WorldQuery},
        storage::{Table, TableRow},
        world::unsafe_world_cell::UnsafeWorldCell,
    },
    prelude::*,
};
use contiguous_simd::components::Health;

thread_local!(static REJECTED: Cell<usize> = const { Cell::new(0) });

/// Passes nothing. Second in an `Or`, it is asked about each row that the first
/// filter has tested and turned down.
struct CountRejected;

// SAFETY: it reads nothing from the world.
unsafe impl QueryFilter for CountRejected {
    const IS_ARCHETYPAL: bool = false;

    unsafe fn filter_fetch(_: &(), _: &mut (), _: Entity, _: TableRow) -> bool {
        REJECTED.set(REJECTED.get() + 1);
        false
    }
}

// SAFETY: it reads nothing from the world.
unsafe impl WorldQuery for CountRejected {
    type Fetch<'w> = ();
    type State = ();
    const IS_DENSE: bool = true;

    fn shrink_fetch<'long: 'short, 'short>(_: Self::Fetch<'long>) -> Self::Fetch<'short> {
    }
    unsafe fn init_fetch<'w>(
        _: UnsafeWorldCell<'w>,
        _: &(),
        _: Tick,
        _: Tick,
    ) -> Self::Fetch<'w> {
    }
    unsafe fn set_archetype(_: &mut (), _: &(), _: &Archetype, _: &Table) {}
    unsafe fn set_table(_: &mut (), _: &(), _: &Table) {}
    fn update_component_access(_: &(), _: &mut FilteredAccess) {}
    fn init_nested_access(
        _: &(),
        _: Option<&str>,
        _: &mut FilteredAccessSet,
        _: UnsafeWorldCell,
    ) {
    }
    fn update_archetypes(_: &mut (), _: UnsafeWorldCell) {}
    fn init_state(_: &mut World) {}
    fn get_state(_: &Components) -> Option<()> {
        Some(())
    }
    fn matches_component_set(_: &(), _: &impl Fn(ComponentId) -> bool) -> bool {
        true
    }
}

#[test]
fn an_idle_changed_filter_tests_every_row() {
    let mut report = String::new();
    for rows in [2_000, 200_000] {
        let mut world = World::new();
        world.spawn_batch(std::iter::repeat_n(Health(100.0), rows));
        let reader = world.register_system(
            |units: Query<&Health, Or<(Changed<Health>, CountRejected)>>| {
                (units.iter().count(), REJECTED.take())
            },
        );
        assert_eq!(world.run_system(reader).unwrap(), (rows, 0));

        let (matched, tested) = world.run_system(reader).unwrap();
        assert_eq!((matched, tested), (0, rows));
        report += &format!("{rows} units: {matched} matched, {tested} tested\n");
    }
    harness::snapshot!("idle_filter", report);
}
