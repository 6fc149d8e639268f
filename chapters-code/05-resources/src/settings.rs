//! One resource for all the options, against one for each.

use bevy::prelude::*;

use crate::bars::{Bar, BarWidth, Health, set_lengths};

// ANCHOR: settings
#[derive(Resource, Default)]
pub struct Settings {
    pub volume: f32,
    pub bar_width: BarWidth,
}
// ANCHOR_END: settings

#[derive(Resource, Default)]
pub struct Volume(pub f32);

pub fn fade_in_settings(mut settings: ResMut<Settings>) {
    settings.volume += 0.01;
}

pub fn fade_in_volume(mut volume: ResMut<Volume>) {
    volume.0 += 0.01;
}

pub fn resize_from_settings(settings: Res<Settings>, units: Query<(&Health, &mut Bar)>) {
    set_lengths(settings.bar_width.0, units);
}

// ANCHOR: copy_width
pub fn copy_width(settings: Res<Settings>, mut width: ResMut<BarWidth>) {
    width.set_if_neq(settings.bar_width);
}
// ANCHOR_END: copy_width
