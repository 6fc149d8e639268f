//! A resource that every health bar depends on, with its readers and writers.

use bevy::prelude::*;

#[derive(Component)]
pub struct Health(pub u32);

/// The length of a unit's bar, in pixels.
#[derive(Component, Default)]
pub struct Bar(pub f32);

// ANCHOR: resize_bars
/// The length of a full bar, in pixels.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct BarWidth(pub f32);

pub fn resize_bars(width: Res<BarWidth>, units: Query<(&Health, &mut Bar)>) {
    set_lengths(width.0, units);
}
// ANCHOR_END: resize_bars

impl Default for BarWidth {
    fn default() -> Self {
        Self(50.0)
    }
}

pub fn set_lengths(width: f32, units: Query<(&Health, &mut Bar)>) {
    for (health, mut bar) in units {
        bar.0 = width * health.0 as f32 / 100.0;
    }
    info!("bars resized to {width}");
}

// ANCHOR: announce
pub fn announce_width(width: Res<BarWidth>) {
    if width.is_changed() && !width.is_added() {
        info!("notice: bars are now {} wide", width.0);
    }
}
// ANCHOR_END: announce

/// Where the handle of the options screen's slider is.
#[derive(Resource)]
pub struct Slider(pub f32);

// ANCHOR: apply_slider
pub fn apply_slider(slider: Res<Slider>, mut width: ResMut<BarWidth>) {
    width.0 = slider.0;
}
// ANCHOR_END: apply_slider

// ANCHOR: apply_slider_if_moved
pub fn apply_slider_if_moved(slider: Res<Slider>, mut width: ResMut<BarWidth>) {
    width.set_if_neq(BarWidth(slider.0));
}
// ANCHOR_END: apply_slider_if_moved

// ANCHOR: limit_width
pub fn limit_width(mut width: ResMut<BarWidth>) {
    width.0 = width.0.min(100.0);
    info!("width checked");
}
// ANCHOR_END: limit_width
