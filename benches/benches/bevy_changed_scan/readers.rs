//! Systems that do the same trivial work on each changed unit.

use std::hint::black_box;

use bevy::{ecs::component::Mutable, prelude::*};
use bevy_changed_scan::{Scan, ScanFilter, ScanRows};
use fearless_simd::{Level, dispatch};

/// A component to watch.
pub trait Watched: Component<Mutability = Mutable> + Default {
    /// The sum of no matches.
    const START: u64 = 0;

    fn points(&self) -> u32;
    fn hit(&mut self);

    /// Adds a match to the sum that each round checks.
    fn work(&self, sum: &mut u64, entity: Entity) {
        work(sum, entity, self.points());
    }
}

macro_rules! watched {
    ($($(#[$attribute:meta])* $name:ident: $words:literal, $read:path;)+) => {$(
        #[derive(Component)]
        $(#[$attribute])*
        pub struct $name([u32; $words]);

        impl Default for $name {
            fn default() -> Self {
                Self([100; $words])
            }
        }

        impl Watched for $name {
            fn points(&self) -> u32 {
                $read(self.0[0])
            }

            fn hit(&mut self) {
                self.0[0] ^= 1;
            }
        }
    )+};
}

watched! {
    Health: 1, u32::from;
    /// 256 bytes.
    Large: 64, u32::from;
    #[component(storage = "SparseSet")]
    Sparse: 1, u32::from;
    /// Work on this cannot be vectorised.
    Opaque: 1, black_box;
}

impl Watched for scan_unoptimised::Health {
    fn points(&self) -> u32 {
        self.0
    }

    fn hit(&mut self) {
        self.0 ^= 1;
    }
}

/// The work on each of these must wait for the result of the last.
#[derive(Component, Default)]
pub struct Chained(Health);

impl Watched for Chained {
    const START: u64 = 1;

    fn points(&self) -> u32 {
        self.0.points()
    }

    fn hit(&mut self) {
        self.0.hit();
    }

    fn work(&self, sum: &mut u64, entity: Entity) {
        *sum = sum.wrapping_mul(entity.to_bits() ^ u64::from(self.points()) << 1 | 1);
    }
}

// ANCHOR: work
/// Reads the entity and its value. Each round checks the sum.
fn work(sum: &mut u64, entity: Entity, points: u32) {
    *sum = sum.wrapping_add(entity.to_bits() ^ u64::from(points));
}
// ANCHOR_END: work

/// The same systems for `Query` and for `Scan`.
macro_rules! loops {
    ($($module:ident: $Query:ident;)+) => {$(
        pub mod $module {
            use super::*;

            pub fn for_loop<T: Watched, F: ScanFilter>(
                changed: $Query<(Entity, &T), (Changed<T>, F)>,
            ) -> u64 {
                let mut sum = T::START;
                for (entity, value) in &changed {
                    value.work(&mut sum, entity);
                }
                sum
            }

            pub fn for_each<T: Watched, F: ScanFilter>(
                changed: $Query<(Entity, &T), (Changed<T>, F)>,
            ) -> u64 {
                let mut sum = T::START;
                let matches = changed.iter();
                matches.for_each(|(entity, value)| value.work(&mut sum, entity));
                sum
            }
        }
    )+};
}

loops! {
    query: Query;
    scan: Scan;
}

fn changed_rows<T>(column: &ContiguousRef<T>, mut visit: impl FnMut(usize)) {
    for row in column.changed_rows() {
        visit(row);
    }
}

/// Makes a system of a function that visits one table's changed rows.
macro_rules! by_table {
    ($($system:ident: $step:path;)+) => {$(
        pub fn $system(units: Query<(Entity, Ref<Health>)>) -> u64 {
            let mut sum = 0;
            for (entities, column) in units.contiguous_iter().unwrap() {
                let values = &column[..entities.len()];
                $step(&column, |row| values[row].work(&mut sum, entities[row]));
            }
            sum
        }
    )+};
}

by_table! {
    slice: scan_steps::slice;
    masks: scan_steps::masks;
    simd_masks: scan_steps::simd_masks;
    rows: changed_rows;
}

/// The least that any scan must do: load every tick, with the widest vectors.
pub fn read_ticks(units: Query<Ref<Health>>) -> u64 {
    for column in units.contiguous_iter().unwrap() {
        let ticks = column.changed_ticks_slice();
        black_box(dispatch!(Level::new(), _ => {
            ticks.iter().fold(0, |bits, tick| bits | tick.get())
        }));
    }
    0
}
