//! `health *= decay`, a row at a time and a table at a time.

use bevy::prelude::*;

use crate::components::{Decay, Health};

pub fn decay_rows(mut units: Query<(&mut Health, &Decay)>) {
    for (mut health, decay) in &mut units {
        health.0 *= decay.0;
    }
}

pub fn decay_for_each(mut units: Query<(&mut Health, &Decay)>) {
    units
        .iter_mut()
        .for_each(|(mut health, decay)| health.0 *= decay.0);
}

// ANCHOR: decay_tables
pub fn decay_tables(mut units: Query<(&mut Health, &Decay)>) -> Result {
    for (mut healths, decays) in units.contiguous_iter_mut()? {
        for (health, decay) in healths.iter_mut().zip(decays) {
            health.0 *= decay.0;
        }
    }
    Ok(())
}
// ANCHOR_END: decay_tables

/// A mistake: each `healths[row]` marks the whole column again.
pub fn decay_by_index(mut units: Query<(&mut Health, &Decay)>) -> Result {
    for (mut healths, decays) in units.contiguous_iter_mut()? {
        // ANCHOR: by_index
        for row in 0..healths.len() {
            healths[row].0 *= decays[row].0;
        }
        // ANCHOR_END: by_index
    }
    Ok(())
}
