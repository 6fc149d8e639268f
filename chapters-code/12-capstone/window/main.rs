//! The capstone's game in a window.

mod art;
mod controls;
mod field;
mod panel;

use bevy::prelude::*;
use capstone::{army::UNITS, game::GamePlugin, stage::Stage};

fn main() -> AppExit {
    let window = WindowPlugin {
        primary_window: Some(Window {
            title: "Only What Changed".into(),
            resolution: (1100, 620).into(),
            ..default()
        }),
        ..default()
    };
    App::new()
        .add_plugins(
            DefaultPlugins
                .set(window)
                .set(ImagePlugin::default_nearest()),
        )
        .add_plugins(GamePlugin {
            units: UNITS,
            stage: Stage::IDIOMATIC,
        })
        .add_plugins((controls::plugin, field::plugin, panel::plugin))
        .run()
}
