//! Makes the writes and sends the messages that `bevy_winit` does for a mouse.

use bevy::{
    input::{
        ButtonState,
        mouse::{MouseButtonInput, MouseMotion},
    },
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};

/// A button in the window's top left corner. Only a window's UI can be pointed at.
pub fn spawn_button(world: &mut World, kind: impl Bundle) -> Entity {
    let camera = world.spawn(Camera2d).id();
    let node = Node {
        width: px(100),
        height: px(100),
        ..default()
    };
    world.spawn((node, UiTargetCamera(camera), kind)).id()
}

pub fn move_to(world: &mut World, position: Vec2) {
    let (window, mut state) = primary_window(world);
    let delta = state.cursor_position().map(|last| position - last);
    state.set_cursor_position(Some(position));
    let moved = CursorMoved {
        window,
        position,
        delta,
    };
    world.write_message(moved.clone());
    world.write_message(WindowEvent::from(moved));
    world.write_message_batch(delta.map(|delta| MouseMotion { delta }));
}

pub fn set_button(world: &mut World, state: ButtonState) {
    let input = MouseButtonInput {
        button: MouseButton::Left,
        state,
        window: primary_window(world).0,
    };
    world.write_message(input);
    world.write_message(WindowEvent::from(input));
}

pub fn primary_window(world: &mut World) -> (Entity, Mut<'_, Window>) {
    let mut windows =
        world.query_filtered::<(Entity, &mut Window), With<PrimaryWindow>>();
    windows.single_mut(world).expect("DefaultPlugins has one")
}
