//! Three ways to put fallen units back on their feet.

use bevy::prelude::*;
use bevy_changed_scan::Scan;

use crate::army::Health;

// ANCHOR: revived
impl Health {
    /// Full health for a unit that has fallen, and the same health for any other.
    pub fn revived(self) -> Self {
        if self.0 == 0 { Self::FULL } else { self }
    }
}
// ANCHOR_END: revived

// ANCHOR: by_assignment
pub fn revive_by_assignment(mut units: Query<&mut Health>) {
    units.iter_mut().for_each(|mut health| {
        *health = health.revived();
    });
}
// ANCHOR_END: by_assignment

// ANCHOR: if_different
pub fn revive_if_different(mut units: Query<&mut Health>) {
    units.iter_mut().for_each(|mut health| {
        health.set_if_neq(health.revived());
    });
}
// ANCHOR_END: if_different

// ANCHOR: scanned
pub fn revive_scanned(mut units: Scan<&mut Health, Changed<Health>>) {
    for mut health in &mut units {
        health.set_if_neq(health.revived());
    }
}
// ANCHOR_END: scanned
