//! The worlds to scan, and the hits between scans.

use benches::{Changes, move_to_table};
use bevy::prelude::*;

use crate::readers::{Watched, work};

/// How the units are stored and hit.
#[derive(Clone, Copy)]
pub struct Shape {
    pub tables: usize,
    pub rows: usize,
    /// Units are hit in runs of this many neighbours.
    pub cluster: usize,
}

impl Shape {
    pub const fn table(rows: usize) -> Self {
        Self {
            tables: 1,
            rows,
            cluster: 1,
        }
    }
}

pub struct Army {
    units: Vec<Entity>,
    cluster: usize,
    clusters: Changes<usize>,
}

impl Army {
    pub fn spawn<T: Watched>(world: &mut World, shape: Shape, percent: f64) -> Self {
        let values = (0..shape.tables * shape.rows).map(|_| T::default());
        let units: Vec<_> = world.spawn_batch(values).collect();
        for (table, units) in units.chunks(shape.rows).enumerate() {
            for &unit in units {
                move_to_table(&mut world.entity_mut(unit), table);
            }
        }
        let starts = (0..units.len()).step_by(shape.cluster).collect();
        Self {
            units,
            cluster: shape.cluster,
            clusters: Changes::new(starts, percent),
        }
    }

    /// Hits a new random set of units, and returns the sum that a reader must find.
    pub fn hit<T: Watched>(&mut self, world: &mut World) -> u64 {
        let mut sum = 0;
        for &start in self.clusters.draw() {
            for &unit in &self.units[start..][..self.cluster] {
                let mut value = world.get_mut::<T>(unit).unwrap();
                value.hit();
                work(&mut sum, unit, &*value);
            }
        }
        sum
    }
}
