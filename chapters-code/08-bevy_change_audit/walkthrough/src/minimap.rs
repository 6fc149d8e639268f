//! A dot in the corner of the screen for every second soldier.

use bevy::prelude::*;

use crate::army::{Shows, Soldier};

#[derive(Component)]
pub struct Dot;

type Dots<'w, 's> = Query<'w, 's, (&'static Shows, &'static mut Node), With<Dot>>;

pub fn spawn(soldiers: Query<Entity, With<Soldier>>, mut commands: Commands) {
    let square = |side| Node {
        position_type: PositionType::Absolute,
        width: px(side),
        height: px(side),
        ..default()
    };
    commands.spawn(square(240)).with_children(|map| {
        for soldier in soldiers.iter().step_by(2) {
            map.spawn((
                Dot,
                Shows(soldier),
                square(2),
                BackgroundColor(Color::WHITE),
            ));
        }
    });
}

fn place(soldier: &Soldier) -> (Val, Val) {
    let place = soldier.post / 5.0 + 120.0;
    (px(place.x), px(place.y))
}

pub fn update(mut dots: Dots, soldiers: Query<&Soldier>) -> Result {
    for (shows, mut node) in &mut dots {
        (node.left, node.bottom) = place(soldiers.get(shows.0)?);
    }
    Ok(())
}

pub fn guarded(mut dots: Dots, soldiers: Query<&Soldier>) -> Result {
    // ANCHOR: fix
    for (shows, mut node) in &mut dots {
        let place = place(soldiers.get(shows.0)?);
        if (node.left, node.bottom) != place {
            (node.left, node.bottom) = place;
        }
    }
    // ANCHOR_END: fix
    Ok(())
}
