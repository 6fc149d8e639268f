//! A panel that lists the health of the front ranks.

use bevy::prelude::*;

use crate::army::{Shows, Soldier};

const ROWS: usize = 300;

pub fn spawn(soldiers: Query<Entity, With<Soldier>>, mut commands: Commands) {
    let panel = Node {
        width: percent(100),
        flex_wrap: FlexWrap::Wrap,
        ..default()
    };
    commands.spawn(panel).with_children(|panel| {
        for soldier in soldiers.iter().take(ROWS) {
            panel.spawn((
                Shows(soldier),
                Text::default(),
                TextFont::from_font_size(10.0),
            ));
        }
    });
}

// ANCHOR: before
pub fn update(mut rows: Query<(&Shows, &mut Text)>, soldiers: Query<&Soldier>) -> Result {
    for (shows, mut text) in &mut rows {
        text.0 = format!("Health {}/100", soldiers.get(shows.0)?.health);
    }
    Ok(())
}
// ANCHOR_END: before

pub fn guarded(
    mut rows: Query<(&Shows, &mut Text)>,
    soldiers: Query<&Soldier>,
) -> Result {
    // ANCHOR: fix
    for (shows, mut text) in &mut rows {
        let row = format!("Health {}/100", soldiers.get(shows.0)?.health);
        text.set_if_neq(Text(row));
    }
    // ANCHOR_END: fix
    Ok(())
}
