//! Two armies that face each other, and the few scouts who ride between them.

use bevy::prelude::*;

pub const SOLDIERS: usize = 3_000;
const SCOUTS: usize = 20;
const FILE: usize = 60;

#[derive(Component, Reflect)]
pub struct Soldier {
    pub post: Vec2,
    pub health: u32,
}

#[derive(Component)]
pub struct Scout;

/// On a part of the display: the soldier that it stands for.
#[derive(Component)]
pub struct Shows(pub Entity);

pub fn spawn(mut commands: Commands) {
    let sprite = Sprite::from_color(Color::WHITE, Vec2::splat(8.0));
    for index in 0..SOLDIERS {
        let cell = Vec2::new((index % FILE) as f32, (index / FILE) as f32);
        let post = cell * Vec2::new(20.0, 14.0) - Vec2::new(600.0, 350.0);
        commands.spawn((Soldier { post, health: 100 }, sprite.clone()));
    }
    for _ in 0..SCOUTS {
        commands.spawn((Scout, sprite.clone()));
    }
}

pub fn ride(time: Res<Time>, mut scouts: Query<&mut Transform, With<Scout>>) {
    for (lane, mut transform) in scouts.iter_mut().enumerate() {
        transform.translation.x = 600.0 * (time.elapsed_secs() + lane as f32).sin();
    }
}

/// Once a second, an arrow finds one of the front rank.
pub fn loose_arrow(mut soldiers: Query<&mut Soldier>, mut arrows: Local<usize>) {
    if let Some(mut soldier) = soldiers.iter_mut().nth(*arrows % FILE) {
        soldier.health = soldier.health.saturating_sub(5);
    }
    *arrows += 1;
}

pub fn hold_position(mut soldiers: Query<(&Soldier, &mut Transform)>) {
    for (soldier, mut transform) in &mut soldiers {
        transform.translation = soldier.post.extend(0.0);
    }
}

pub fn tint_wounded(mut soldiers: Query<(&Soldier, &mut Sprite)>) {
    for (soldier, mut sprite) in &mut soldiers {
        sprite.color = tint(soldier);
    }
}

/// Both of the systems above, with their writes guarded.
pub fn guarded(mut soldiers: Query<(&Soldier, &mut Transform, &mut Sprite)>) {
    for (soldier, transform, sprite) in &mut soldiers {
        let mut translation = transform.map_unchanged(|it| &mut it.translation);
        translation.set_if_neq(soldier.post.extend(0.0));
        sprite
            .map_unchanged(|it| &mut it.color)
            .set_if_neq(tint(soldier));
    }
}

fn tint(soldier: &Soldier) -> Color {
    let vigour = soldier.health as f32 / 100.0;
    Color::srgb(1.0, vigour, vigour)
}
