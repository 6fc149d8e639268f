//! A word over the head of every tenth soldier.

use bevy::prelude::*;

use crate::army::{Shows, Soldier};

pub fn spawn(soldiers: Query<(Entity, &Soldier)>, mut commands: Commands) {
    for (entity, soldier) in soldiers.iter().step_by(10) {
        let place = Transform::from_translation(soldier.post.extend(1.0));
        let font = TextFont::from_font_size(10.0);
        commands.spawn((Shows(entity), Text2d::default(), font, place));
    }
}

fn morale(soldier: &Soldier) -> &'static str {
    if soldier.health > 50 {
        "Holding firm"
    } else {
        "Wavering"
    }
}

pub fn update(
    mut tags: Query<(&Shows, &mut Text2d)>,
    soldiers: Query<&Soldier>,
) -> Result {
    for (shows, mut tag) in &mut tags {
        tag.0 = morale(soldiers.get(shows.0)?).into();
    }
    Ok(())
}

pub fn guarded(
    mut tags: Query<(&Shows, &mut Text2d)>,
    soldiers: Query<&Soldier>,
) -> Result {
    // ANCHOR: fix
    for (shows, mut tag) in &mut tags {
        let morale = morale(soldiers.get(shows.0)?);
        if tag.0 != morale {
            tag.0 = morale.into();
        }
    }
    // ANCHOR_END: fix
    Ok(())
}
