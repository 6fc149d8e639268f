//! Ways to ask about a value's two stamps.

use bevy::prelude::*;

use crate::game::{Health, Position};

// ANCHOR: edits_only
pub fn flash_edited(units: Query<Ref<Health>, Changed<Health>>) {
    for health in &units {
        if !health.is_added() {
            info!("flash at {}", health.0);
        }
    }
}
// ANCHOR_END: edits_only

// ANCHOR: both_or_either
pub type Both = (Changed<Health>, Changed<Position>);
pub type Either = Or<(Changed<Health>, Changed<Position>)>;
// ANCHOR_END: both_or_either

// ANCHOR: copy_value
pub fn copy_value(health: Ref<Health>) -> Health {
    (*health).clone()
}
// ANCHOR_END: copy_value
