//! The system to edit in the chapter's experiment.

use bevy::prelude::*;

use crate::health::Health;

// ANCHOR: cap_health
pub fn cap_health(mut units: Query<&mut Health>) {
    for mut health in &mut units {
        if health.0 > Health::FULL.0 {
            *health = Health::FULL;
        }
        // *health = *health;
    }
}
// ANCHOR_END: cap_health
