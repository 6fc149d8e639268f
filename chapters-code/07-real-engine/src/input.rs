//! Readers of the window and of buttons.

use bevy::{prelude::*, window::PrimaryWindow};

// ANCHOR: window_size
#[derive(Resource, PartialEq, Default)]
pub struct WindowSize(pub Vec2);

pub fn copy_window_size(
    window: Single<&Window, With<PrimaryWindow>>,
    mut size: ResMut<WindowSize>,
) {
    size.set_if_neq(WindowSize(window.size()));
}
// ANCHOR_END: window_size

// ANCHOR: buttons
pub fn buy_unfiltered(buttons: Query<&Interaction>) {
    for interaction in &buttons {
        if *interaction == Interaction::Pressed {
            info!("no filter: buy");
        }
    }
}

pub fn buy(buttons: Query<&Interaction, Changed<Interaction>>) {
    for interaction in &buttons {
        if *interaction == Interaction::Pressed {
            info!("Changed<Interaction>: buy");
        }
    }
}
// ANCHOR_END: buttons
