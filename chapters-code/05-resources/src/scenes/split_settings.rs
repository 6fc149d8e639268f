//! The volume rises on every frame. The bar width changes on frame 4.

use bevy::prelude::*;
use harness::RunFrames;

use super::skirmish;
use crate::{
    bars::BarWidth,
    cost::Layout,
    settings::{Settings, Volume},
};

pub fn one_resource() {
    fade_in(Layout::Together);
}

pub fn copied_out() {
    fade_in(Layout::Copied);
}

pub fn fade_in(layout: Layout) {
    let mut app = skirmish();
    app.init_resource::<Settings>()
        .init_resource::<Volume>()
        .add_systems(Update, layout.systems())
        .run_frames(3);
    info!("width is set to 80");
    let world = app.world_mut();
    match layout {
        Layout::Split => world.resource_mut::<BarWidth>().0 = 80.0,
        _ => world.resource_mut::<Settings>().bar_width.0 = 80.0,
    }
    app.run_frames(1);
}
