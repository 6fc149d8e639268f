//! The window and its buttons, as the mouse moves and clicks.

use bevy::{
    input::ButtonState,
    picking::hover::Hovered,
    prelude::*,
    ui::Pressed,
    ui_widgets::{self, Activate},
};
use harness::RunFrames;

use super::mouse;
use crate::{
    input::{WindowSize, buy, buy_unfiltered, copy_window_size},
    scenes::stage::{Stage, on_stage},
};

/// The mouse moves on three frames, and the window is resized on the fourth.
pub fn window() {
    let window = |_: Single<(), Changed<Window>>| info!("Changed<Window>");
    let size = (|| info!("WindowSize changed")).run_if(resource_changed::<WindowSize>);
    on_stage(|stage| {
        stage.init_resource::<WindowSize>();
        let systems = (window, copy_window_size, size).chain();
        stage.add_systems(Update, systems).settle();
        for x in [301.0, 302.0, 303.0] {
            mouse::move_to(stage.world_mut(), vec2(x, 300.0));
            stage.run_frames(1);
        }
        let (_, mut window) = mouse::primary_window(stage.world_mut());
        let size = window.size();
        window.resolution.set(size.x + 10.0, size.y);
        stage.run_frames(2);
    });
}

pub fn held_button() {
    let restyle = |it: Single<&Interaction, Changed<Interaction>>| {
        info!("Changed<Interaction>: restyle as {:?}", *it);
    };
    on_stage(|stage| {
        mouse::spawn_button(stage.world_mut(), Button);
        stage.add_systems(Update, (buy_unfiltered, buy, restyle).chain());
        hover_hold_and_release(stage);
    });
}

pub fn widget_button() {
    let hovered = |it: Single<&Hovered, Changed<Hovered>>| info!("Changed: {:?}", *it);
    let pressed = |_: Single<(), Changed<Pressed>>| info!("Changed: Pressed");
    let released = |mut removed: RemovedComponents<Pressed>| {
        removed.read().for_each(|_| info!("removed: Pressed"));
    };
    on_stage(|stage| {
        let world = stage.world_mut();
        let button = mouse::spawn_button(world, (ui_widgets::Button, Hovered(false)));
        let activated = |_: On<Activate>| info!("observer: Activate");
        world.entity_mut(button).observe(activated);
        stage.add_systems(Update, (hovered, pressed, released).chain());
        hover_hold_and_release(stage);
    });
}

/// The cursor arrives on frame 1, and the button is down from frame 2 to frame 4.
fn hover_hold_and_release(stage: &mut Stage) {
    mouse::move_to(stage.world_mut(), vec2(500.0, 500.0));
    stage.settle();
    mouse::move_to(stage.world_mut(), vec2(10.0, 10.0));
    stage.run_frames(1);
    mouse::set_button(stage.world_mut(), ButtonState::Pressed);
    stage.run_frames(3);
    mouse::set_button(stage.world_mut(), ButtonState::Released);
    stage.run_frames(1);
}
