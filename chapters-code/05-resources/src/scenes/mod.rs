//! The scripts behind the chapter's logs, one module for each example.

use bevy::prelude::*;

use crate::bars::{Bar, BarWidth, Health};

pub mod bar_width;
pub mod resource_conditions;
pub mod resource_entities;
pub mod split_settings;

/// A knight and a goblin, with bars of the default width.
pub fn skirmish() -> App {
    let mut app = harness::app();
    app.init_resource::<BarWidth>();
    for name in ["knight", "goblin"] {
        app.world_mut()
            .spawn((Name::new(name), Health(100), Bar::default()));
    }
    app
}

/// A system that logs `text` when it runs.
pub fn say(text: &'static str) -> impl Fn() {
    move || info!("{text}")
}

pub fn widen(mut width: ResMut<BarWidth>) {
    width.0 += 30.0;
    info!("width is set to {}", width.0);
}
