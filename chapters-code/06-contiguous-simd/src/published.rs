//! The three loops that Bevy timed for its 0.19 release notes, and `for_each`.
//!
//! Each is inlined, so that its [`dispatched`] twin compiles the same loop again.

use bevy::prelude::*;

use crate::{Position, Velocity};

pub type Units<'w, 's> = Query<'w, 's, (&'static mut Position, &'static Velocity)>;

#[inline(always)]
pub fn normal(mut units: Units) -> Result {
    // ANCHOR: normal
    for (mut position, velocity) in &mut units {
        position.0 += velocity.0;
    }
    // ANCHOR_END: normal
    Ok(())
}

#[inline(always)]
pub fn contiguous(mut units: Units) -> Result {
    // ANCHOR: contiguous
    for (mut positions, velocities) in units.contiguous_iter_mut()? {
        assert!(positions.len() == velocities.len());
        for (position, velocity) in positions.iter_mut().zip(velocities) {
            position.0 += velocity.0;
        }
    }
    // ANCHOR_END: contiguous
    Ok(())
}

#[inline(always)]
pub fn bypassed(mut units: Units) -> Result {
    for (mut positions, velocities) in units.contiguous_iter_mut()? {
        let positions = positions.bypass_change_detection();
        assert!(positions.len() == velocities.len());
        for (position, velocity) in positions.iter_mut().zip(velocities) {
            position.0 += velocity.0;
        }
    }
    Ok(())
}

#[inline(always)]
pub fn for_each(mut units: Units) -> Result {
    units
        .iter_mut()
        .for_each(|(mut position, velocity)| position.0 += velocity.0);
    Ok(())
}

/// The same loops, compiled for the widest vectors that the processor has.
pub mod dispatched {
    use bevy::prelude::*;
    use fearless_simd::{Level, dispatch};

    use super::Units;

    pub fn normal(units: Units) -> Result {
        dispatch!(Level::new(), _ => super::normal(units))
    }

    pub fn contiguous(units: Units) -> Result {
        dispatch!(Level::new(), _ => super::contiguous(units))
    }

    pub fn bypassed(units: Units) -> Result {
        dispatch!(Level::new(), _ => super::bypassed(units))
    }
}
