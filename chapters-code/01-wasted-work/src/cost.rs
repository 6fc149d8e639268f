//! A system with adjustable work, to find where a filter starts to pay.

use std::hint::black_box;

use bevy::{ecs::query::QueryFilter, prelude::*};

use crate::bars::Health;

// ANCHOR: visit
/// Does `STEPS` steps of work for each unit that passes the filter `F`,
/// and returns how many did.
pub fn visit<F: QueryFilter, const STEPS: u32>(units: Query<&Health, F>) -> usize {
    let mut visited = 0;
    for health in &units {
        // Each square root waits for the last, so the steps add up.
        let work = (0..STEPS).fold(health.0 as f32, |x, _| (x + 1.0).sqrt());
        black_box(work);
        visited += 1;
    }
    visited
}
// ANCHOR_END: visit
