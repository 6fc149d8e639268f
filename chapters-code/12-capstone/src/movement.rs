//! Movement in stock Bevy. The last stage uses chapter 6's `integrate`.

use bevy::prelude::*;
use contiguous_simd::{Position, Velocity};

// ANCHOR: move_units
pub fn move_units(mut units: Query<(&mut Position, &Velocity)>) {
    units
        .iter_mut()
        .for_each(|(mut position, velocity)| position.0 += velocity.0);
}
// ANCHOR_END: move_units
