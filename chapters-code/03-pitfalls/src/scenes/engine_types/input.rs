//! The keyboard, fed as a window would feed it.

use bevy::{
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};
use harness::RunFrames;

pub fn held_key() {
    fn watch(keys: Res<ButtonInput<KeyCode>>) {
        let facts = [
            ("changed", keys.is_changed()),
            ("pressed", keys.pressed(KeyCode::Space)),
            ("just_pressed", keys.just_pressed(KeyCode::Space)),
        ];
        let cells = facts.map(|(fact, holds)| {
            format!("{:1$}", if holds { fact } else { "-" }, fact.len())
        });
        info!("{}", cells.join(" ").trim_end());
    }
    let mut app = harness::app();
    app.add_plugins(InputPlugin)
        .add_systems(Update, watch)
        .run_frames(2);
    for (what, repeat) in [("space goes down", false), ("the key repeats", true)] {
        info!("{what}");
        app.world_mut().write_message(KeyboardInput {
            key_code: KeyCode::Space,
            logical_key: Key::Space,
            state: ButtonState::Pressed,
            text: None,
            repeat,
            window: Entity::PLACEHOLDER,
        });
        app.run_frames(2);
    }
}
