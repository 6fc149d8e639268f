//! The player and the keys.

use std::time::UNIX_EPOCH;

use bevy::{
    input::common_conditions::input_just_pressed,
    prelude::*,
    render::view::screenshot::{Screenshot, save_to_disk},
};
use capstone::{
    army::{Army, FIELD, Health},
    game::GameSystems,
    stage::{Stage, Tuning},
};
use contiguous_simd::{Position, Velocity};

/// Pixels a second.
const SPEED: f32 = 250.0;
const START: Vec3 = Vec3::new(FIELD / 2.0, FIELD / 2.0, 0.0);
const FARTHEST_ZOOM: f32 = 1.0 / 8.0;

#[derive(Component)]
pub struct Player;

/// Pixels on the screen for each pixel of the field.
#[derive(Resource)]
pub struct Zoom(pub f32);

pub fn plugin(app: &mut App) {
    let screenshot = take_screenshot.run_if(input_just_pressed(KeyCode::KeyS));
    app.insert_resource(Zoom(1.0))
        .add_systems(Startup, choose_player)
        .add_systems(
            Update,
            (steer_player, switch_stage, zoom, screenshot).before(GameSystems),
        );
}

/// The player is a unit like any other, moved and hit by the same systems.
fn choose_player(army: Res<Army>, mut commands: Commands) {
    commands
        .entity(army[0])
        .insert((Player, Position(START), Health::FULL));
}

fn steer_player(
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
    mut velocity: Single<&mut Velocity, With<Player>>,
) {
    let axis = |less, more| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
    let direction = Vec3::new(
        axis(KeyCode::ArrowLeft, KeyCode::ArrowRight),
        axis(KeyCode::ArrowDown, KeyCode::ArrowUp),
        0.0,
    );
    let step = direction.normalize_or_zero() * SPEED * time.delta_secs();
    velocity.set_if_neq(Velocity(step));
}

fn switch_stage(keys: Res<ButtonInput<KeyCode>>, mut stage: ResMut<Stage>) {
    for key in keys.get_just_pressed() {
        match key {
            KeyCode::Digit1 => stage.tuning = Tuning::Naive,
            KeyCode::Digit2 => stage.tuning = Tuning::Idiomatic,
            KeyCode::Digit3 => stage.tuning = Tuning::Scanned,
            KeyCode::KeyF => stage.false_change = !stage.false_change,
            _ => {}
        }
    }
}

fn zoom(keys: Res<ButtonInput<KeyCode>>, mut zoom: ResMut<Zoom>) {
    if keys.just_pressed(KeyCode::KeyZ) {
        zoom.0 = if zoom.0 > FARTHEST_ZOOM {
            zoom.0 / 2.0
        } else {
            1.0
        };
    }
}

fn take_screenshot(mut commands: Commands) -> Result {
    // Named by the time, so that it replaces no earlier picture.
    let file = format!("capstone-{}.png", UNIX_EPOCH.elapsed()?.as_millis());
    commands
        .spawn(Screenshot::primary_window())
        .observe(save_to_disk(file));
    Ok(())
}
