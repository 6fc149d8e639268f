//! A player who moves on a key press, and a system that follows.

use bevy::prelude::*;

#[derive(Component)]
pub struct Player;

#[derive(Component, Default)]
pub struct Position(pub Vec3);

/// Pixels a second.
const SPEED: f32 = 250.0;

// ANCHOR: move_player
pub fn move_player(
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
    mut position: Single<&mut Position, With<Player>>,
) {
    if keys.pressed(KeyCode::ArrowRight) {
        position.0.x += SPEED * time.delta_secs();
    }
}
// ANCHOR_END: move_player

// ANCHOR: handle_movement
pub fn handle_movement(moved: Query<&Position, Changed<Position>>) {
    for position in &moved {
        info!("player is at x = {:.0}", position.0.x);
    }
}
// ANCHOR_END: handle_movement
