//! The right arrow is held for frames 4 to 6 of 9.

use bevy::prelude::*;
use harness::RunFrames;

use crate::player::{Player, Position, handle_movement, move_player};

pub fn arrow_held() {
    let mut app = harness::app();
    app.init_resource::<ButtonInput<KeyCode>>()
        .add_systems(Update, (move_player, handle_movement).chain());
    app.world_mut().spawn((Player, Position::default()));

    app.run_frames(3);
    info!("right arrow pressed");
    keys(&mut app).press(KeyCode::ArrowRight);
    app.run_frames(3);
    info!("right arrow released");
    keys(&mut app).release(KeyCode::ArrowRight);
    app.run_frames(3);
}

fn keys(app: &mut App) -> Mut<'_, ButtonInput<KeyCode>> {
    app.world_mut().resource_mut()
}
