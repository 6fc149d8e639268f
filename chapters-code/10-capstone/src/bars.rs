//! Three ways to keep health bars up to date.

use bevy::prelude::*;
use bevy_changed_scan::ChangedScan;

use crate::army::Health;

// ANCHOR: bar
#[derive(Component, Clone, Copy, PartialEq, Debug, Default)]
pub struct HealthBar {
    /// From 0 for empty to 1 for full.
    pub length: f32,
    /// Red, green and blue.
    pub colour: Vec3,
}

impl HealthBar {
    pub fn showing(health: Health) -> Self {
        let length = health.0 as f32 / Health::FULL.0 as f32;
        // Red, through yellow, to green.
        let colour = Vec3::new(2.0 - 2.0 * length, 2.0 * length, 0.2).min(Vec3::ONE);
        Self { length, colour }
    }
}
// ANCHOR_END: bar

/// How many bars were updated on this frame.
#[derive(Resource, Default)]
pub struct BarsUpdated(pub usize);

// ANCHOR: every_bar
pub fn update_every_bar(
    mut units: Query<(&Health, &mut HealthBar)>,
    mut updated: ResMut<BarsUpdated>,
) {
    let mut count = 0;
    units.iter_mut().for_each(|(health, mut bar)| {
        *bar = HealthBar::showing(*health);
        count += 1;
    });
    updated.0 = count;
}
// ANCHOR_END: every_bar

// ANCHOR: changed_bars
pub fn update_changed_bars(
    mut units: Query<(&Health, &mut HealthBar), Changed<Health>>,
    mut updated: ResMut<BarsUpdated>,
) {
    let mut count = 0;
    units.iter_mut().for_each(|(health, mut bar)| {
        *bar = HealthBar::showing(*health);
        count += 1;
    });
    updated.0 = count;
}
// ANCHOR_END: changed_bars

// ANCHOR: scanned_bars
pub fn update_scanned_bars(
    changed: ChangedScan<Health>,
    mut bars: Query<&mut HealthBar>,
    mut updated: ResMut<BarsUpdated>,
) {
    let mut count = 0;
    changed.for_each(|unit, health| {
        if let Ok(mut bar) = bars.get_mut(unit) {
            *bar = HealthBar::showing(*health);
            count += 1;
        }
    });
    updated.0 = count;
}
// ANCHOR_END: scanned_bars
