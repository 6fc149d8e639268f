//! The worlds to scan, and the hits between scans.

use benches::{Changes, move_to_table};
use bevy::prelude::*;

use crate::readers::Watched;

/// How the units are stored and hit.
#[derive(Clone, Copy)]
pub struct Shape {
    pub tables: usize,
    pub rows: usize,
    /// Units are hit in runs of this many neighbours.
    pub cluster: usize,
    /// Whether one unit in a hundred has the sparse-set marker [`Stunned`].
    pub stunned: bool,
}

#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct Stunned;

impl Shape {
    pub const fn table(rows: usize) -> Self {
        Self {
            tables: 1,
            rows,
            cluster: 1,
            stunned: false,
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
        for (table, units) in units.chunks(shape.rows).enumerate().skip(1) {
            for &unit in units {
                move_to_table(&mut world.entity_mut(unit), table);
            }
        }
        if shape.stunned {
            world.insert_batch(units.iter().step_by(100).map(|&unit| (unit, Stunned)));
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
        let mut sum = T::START;
        for &start in self.clusters.draw() {
            for &unit in &self.units[start..][..self.cluster] {
                let mut value = world.get_mut::<T>(unit).unwrap();
                value.hit();
                value.work(&mut sum, unit);
            }
        }
        sum
    }
}
