//! The chapter's loop over two plain `Vec`s, with no ECS.

use std::hint::black_box;

use benches::Suite;
use contiguous_simd::{
    Position, Velocity,
    kernels::{add_aligned, add_flat},
};
use fearless_simd::{Level, dispatch};

use crate::worlds::{SharedWorld, UNITS};

const CACHE_LINE: usize = 64;

/// Three floats for each unit, starting at a chosen byte of a cache line.
struct Column {
    floats: Vec<f32>,
    start: usize,
}

impl Column {
    fn new(units: usize, byte: usize) -> Self {
        let mut floats = vec![1.0; 3 * units + 2 * CACHE_LINE];
        let start = floats.as_ptr().align_offset(CACHE_LINE) + byte / size_of::<f32>();
        floats.truncate(start + 3 * units);
        Self { floats, start }
    }

    fn like<T>(column: &[T]) -> Self {
        Self::new(column.len(), column.as_ptr().addr() % CACHE_LINE)
    }

    fn get(&mut self) -> &mut [f32] {
        black_box(&mut self.floats[self.start..])
    }
}

fn aligned([positions, velocities]: &mut [Column; 2]) {
    dispatch!(Level::new(), _ => add_aligned(positions.get(), velocities.get()));
}

fn flat([positions, velocities]: &mut [Column; 2]) {
    dispatch!(Level::new(), _ => add_flat(positions.get(), velocities.get()));
}

/// Times `Vec`s of the same length and alignment as the columns of `world`.
pub fn like(suite: &mut Suite, id: &str, world: &SharedWorld) {
    let columns = || {
        let mut world = world.get();
        let mut units = world.query::<(&Position, &Velocity)>();
        let (positions, velocities) =
            units.contiguous_iter(&world).unwrap().next().unwrap();
        [Column::like(positions), Column::like(velocities)]
    };
    suite.time(id, columns, aligned);
}

pub fn alignments(suite: &mut Suite) {
    for byte in [0, 16] {
        let columns = || [Column::new(UNITS, byte), Column::new(UNITS, byte)];
        suite.time(&format!("align/add_flat/{byte}"), columns, flat);
        suite.time(&format!("align/add_aligned/{byte}"), columns, aligned);
    }
}
