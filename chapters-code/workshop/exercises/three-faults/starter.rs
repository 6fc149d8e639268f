//! Three of these systems give Bevy work for nothing. Find them, and quieten them.

use bevy::prelude::*;
use engine_exercises::three_faults::{Goal, Headcount, PACE, Windmill, colour_of};
use exercises::game::Health;

fn turn_windmill(mut sails: Single<&mut Transform, With<Windmill>>) {
    sails.rotate_z(0.02);
}

fn march(mut units: Query<(&mut Transform, &Goal)>) {
    for (mut transform, goal) in &mut units {
        transform.translation = transform.translation.move_towards(goal.0, PACE);
    }
}

fn hide_fallen(mut units: Query<(&mut Visibility, &Health)>) {
    for (mut visibility, health) in &mut units {
        visibility.set_if_neq(match health.0 {
            0 => Visibility::Hidden,
            _ => Visibility::Inherited,
        });
    }
}

fn write_tags(mut tags: Query<(&mut Text2d, &ChildOf)>, units: Query<&Health>) {
    for (mut tag, unit) in &mut tags {
        if let Ok(health) = units.get(unit.parent()) {
            let (shown, words) = (&mut tag.0, health.0.to_string());
            if *shown != words {
                *shown = words;
            }
        }
    }
}

fn count_heads(mut text: Single<&mut Text, With<Headcount>>, units: Query<&Health>) {
    let standing = units.iter().filter(|health| health.0 > 0).count();
    let words = format!("{standing} standing");
    if text.0 != words {
        text.0 = words;
    }
}

fn tint_units(
    units: Query<(&MeshMaterial2d<ColorMaterial>, &Health)>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    for (material, health) in &units {
        if let Some(mut material) = materials.get_mut(material) {
            paint(&mut material, colour_of(health));
        }
    }
}

fn paint(material: &mut ColorMaterial, colour: Color) {
    if material.color != colour {
        material.color = colour;
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            turn_windmill,
            march,
            hide_fallen,
            write_tags,
            count_heads,
            tint_units,
        ),
    );
}

workshop::check!(engine_exercises::three_faults, plugin);
