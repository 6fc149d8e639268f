//! Three ways to keep health bars up to date.

use bevy::prelude::*;
use bevy_changed_scan::Scan;

use crate::army::Health;

// ANCHOR: bar
#[derive(Component, Clone, Copy, PartialEq, Debug, Default)]
pub struct HealthBar {
    /// From 0 for empty to 1 for full.
    pub length: f32,
    /// Red, green and blue, in the linear light that a renderer takes.
    pub colour: Vec3,
}

impl HealthBar {
    pub fn showing(health: Health) -> Self {
        let length = health.0 as f32 / Health::FULL.0 as f32;
        // From red to green, on a curve that warns early.
        let green = length.powf(1.6);
        let colour = Vec3::new(1.0 - green, green, 0.03);
        Self { length, colour }
    }
}
// ANCHOR_END: bar

/// How many bars were updated on this frame.
#[derive(Resource, Default)]
pub struct BarsUpdated(pub usize);

pub fn update_every_bar(
    mut units: Query<(&Health, &mut HealthBar)>,
    mut updated: ResMut<BarsUpdated>,
) {
    let mut count = 0;
    for (health, mut bar) in &mut units {
        *bar = HealthBar::showing(*health);
        count += 1;
    }
    updated.0 = count;
}

// ANCHOR: changed_bars
pub fn update_changed_bars(
    mut units: Query<(&Health, &mut HealthBar), Changed<Health>>,
    mut updated: ResMut<BarsUpdated>,
) {
    let mut count = 0;
    for (health, mut bar) in &mut units {
        *bar = HealthBar::showing(*health);
        count += 1;
    }
    updated.0 = count;
}
// ANCHOR_END: changed_bars

// ANCHOR: scanned_bars
pub fn update_scanned_bars(
    mut units: Scan<(&Health, &mut HealthBar), Changed<Health>>,
    mut updated: ResMut<BarsUpdated>,
) {
    let mut count = 0;
    for (health, mut bar) in &mut units {
        *bar = HealthBar::showing(*health);
        count += 1;
    }
    updated.0 = count;
}
// ANCHOR_END: scanned_bars
