//! The way to write `position += velocity` that the chapter recommends.

use bevy::prelude::*;
use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::{Level, dispatch};

use crate::{Position, Velocity, kernels::add_flat};

/// Adds each unit's velocity to its position, and marks the position as changed.
pub fn integrate(mut units: Query<(&mut Position, &Velocity)>) {
    let Ok(tables) = units.contiguous_iter_mut() else {
        for (mut position, velocity) in &mut units {
            position.0 += velocity.0;
        }
        return;
    };
    dispatch!(Level::new(), _ => for (mut positions, velocities) in tables {
        add_flat(cast_slice_mut(&mut positions), cast_slice(velocities));
    });
}
