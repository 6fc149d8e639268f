//! The way to write `position += velocity` that the chapter recommends.

use bevy::prelude::*;
use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::{Level, dispatch};

use crate::{
    Position, Velocity,
    kernels::{add_aligned, add_flat},
};

// ANCHOR: integrate
/// Adds each unit's velocity to its position, and marks the position as changed.
pub fn integrate(mut units: Query<(&mut Position, &Velocity)>) {
    if let Ok(tables) = units.contiguous_iter_mut() {
        dispatch!(Level::new(), _ => for (mut positions, velocities) in tables {
            add_aligned(cast_slice_mut(&mut positions), cast_slice(velocities));
        });
    } else {
        for (mut position, velocity) in &mut units {
            position.0 += velocity.0;
        }
    }
}
// ANCHOR_END: integrate

/// [`integrate`] without the marks: no `Changed<Position>` filter sees these moves.
pub fn integrate_untracked(mut units: Query<(&mut Position, &Velocity)>) {
    if let Ok(tables) = units.contiguous_iter_mut() {
        // ANCHOR: untracked
        dispatch!(Level::new(), _ => for (mut positions, velocities) in tables {
            let positions = positions.bypass_change_detection();
            add_aligned(cast_slice_mut(positions), cast_slice(velocities));
        });
        // ANCHOR_END: untracked
    } else {
        for (mut position, velocity) in &mut units {
            position.bypass_change_detection().0 += velocity.0;
        }
    }
}

/// [`integrate`] at its first step: flat slices and nothing more.
pub fn integrate_flat(mut units: Query<(&mut Position, &Velocity)>) -> Result {
    // ANCHOR: flat
    for (mut positions, velocities) in units.contiguous_iter_mut()? {
        add_flat(cast_slice_mut(&mut positions), cast_slice(velocities));
    }
    // ANCHOR_END: flat
    Ok(())
}
