use bevy::prelude::*;
use bevy_change_audit::ChangeAuditPlugin;
use engine_exercises::three_faults::{Goal, Headcount, PACE, Windmill, colour_of};
use exercises::game::Health;

fn turn_windmill(mut sails: Single<&mut Transform, With<Windmill>>) {
    sails.rotate_z(0.02);
}

// ANCHOR: march
fn march(mut units: Query<(&mut Transform, &Goal)>) {
    for (transform, goal) in &mut units {
        let mut place = transform.map_unchanged(|it| &mut it.translation);
        place.set_if_neq(place.move_towards(goal.0, PACE));
    }
}
// ANCHOR_END: march

fn hide_fallen(mut units: Query<(&mut Visibility, &Health)>) {
    for (mut visibility, health) in &mut units {
        visibility.set_if_neq(match health.0 {
            0 => Visibility::Hidden,
            _ => Visibility::Inherited,
        });
    }
}

// ANCHOR: tags
fn write_tags(mut tags: Query<(&mut Text2d, &ChildOf)>, units: Query<&Health>) {
    for (mut tag, unit) in &mut tags {
        if let Ok(health) = units.get(unit.parent()) {
            let words = health.0.to_string();
            if tag.0 != words {
                tag.0 = words;
            }
        }
    }
}
// ANCHOR_END: tags

fn count_heads(mut text: Single<&mut Text, With<Headcount>>, units: Query<&Health>) {
    let standing = units.iter().filter(|health| health.0 > 0).count();
    let words = format!("{standing} standing");
    if text.0 != words {
        text.0 = words;
    }
}

// ANCHOR: tint
fn tint_units(
    units: Query<(&MeshMaterial2d<ColorMaterial>, &Health)>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    for (material, health) in &units {
        let colour = colour_of(health);
        if let Some(mut material) = materials.get_mut(material)
            && material.color != colour
        {
            material.color = colour;
        }
    }
}
// ANCHOR_END: tint

fn plugin(app: &mut App) {
    app.add_plugins(ChangeAuditPlugin::all());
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
