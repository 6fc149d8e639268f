//! A sum of floats, which the compiler may not vectorise by itself.

use bevy::prelude::*;
use bytemuck::cast_slice;
use fearless_simd::{Level, dispatch, f32x16, prelude::*};

use crate::components::Health;

pub fn total_in_order(units: Query<&Health>) -> Result<f32> {
    let healths = units.contiguous_iter()?.flatten();
    Ok(healths.map(|health| health.0).sum())
}

// ANCHOR: total
pub fn total_in_lanes(units: Query<&Health>) -> Result<f32> {
    let mut total = 0.0;
    for healths in units.contiguous_iter()? {
        total += dispatch!(Level::new(), simd => sum(simd, cast_slice(healths)));
    }
    Ok(total)
}

#[inline(always)]
fn sum<S: Simd>(simd: S, values: &[f32]) -> f32 {
    let (chunks, rest) = values.as_chunks::<16>();
    let mut lanes = f32x16::splat(simd, 0.0);
    for chunk in chunks {
        lanes += f32x16::from_slice(simd, chunk);
    }
    lanes.reduce_sum() + rest.iter().sum::<f32>()
}
// ANCHOR_END: total

// ANCHOR: fixed_point
/// Counts in 1,024ths. Integers add up to the same total in any order.
pub fn total_in_fixed_point(units: Query<&Health>) -> i64 {
    units.iter().map(|health| (health.0 * 1024.0) as i64).sum()
}
// ANCHOR_END: fixed_point
