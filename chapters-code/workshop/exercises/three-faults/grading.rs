mod solution;
mod starter;

use bevy::prelude::*;
use bevy_change_audit::ChangeAuditPlugin;
use engine_exercises::{stop_rendering, three_faults::*};
use exercises::game::Health;

use crate::{Answers, Systems};

graded!(engine_exercises::three_faults, "had changed nothing");

#[test]
fn the_audit_names_the_three_and_no_other() {
    let log = harness::capture(|| {
        let verdict = check(|app| {
            starter::plugin(stop_rendering(app).add_plugins(ChangeAuditPlugin::all()))
        });
        assert!(verdict.is_err());
    });
    let named = |system| log.count(system) > 0;
    assert!(
        ["march", "write_tags", "tint_units"].into_iter().all(named),
        "{log}"
    );
    assert!(
        !["turn_windmill", "hide_fallen", "count_heads"]
            .into_iter()
            .any(named),
        "{log}"
    );
}

type Rule<T> = fn(&T, &T, &Ref<Health>) -> bool;

/// The game, with the rules that say whether to write a place, a tag and a colour.
fn game(place: Rule<Vec3>, tag: Rule<String>, colour: Rule<Color>) -> Systems {
    let game =
        move |mut units: Query<(
            &mut Transform,
            &mut Visibility,
            &Goal,
            Ref<Health>,
            &Children,
            &MeshMaterial2d<ColorMaterial>,
        )>,
              mut sails: Single<&mut Transform, (With<Windmill>, Without<Goal>)>,
              mut tags: Query<&mut Text2d>,
              mut headcount: Single<&mut Text, With<Headcount>>,
              mut materials: ResMut<Assets<ColorMaterial>>| {
            sails.rotate_z(0.02);
            let mut standing = 0;
            for (mut transform, mut visibility, goal, health, children, material) in
                &mut units
            {
                standing += u32::from(health.0 > 0);
                let looks = [Visibility::Hidden, Visibility::Inherited];
                visibility.set_if_neq(looks[usize::from(health.0 > 0)]);
                let next = transform.translation.move_towards(goal.0, PACE);
                if place(&transform.translation, &next, &health) {
                    transform.translation = next;
                }
                let mut text = tags.get_mut(children[0]).unwrap();
                if tag(&text.0, &health.0.to_string(), &health) {
                    text.0 = health.0.to_string();
                }
                let mut material = materials.get_mut(material).unwrap();
                if colour(&material.color, &colour_of(&health), &health) {
                    material.color = colour_of(&health);
                }
            }
            headcount.set_if_neq(Text(format!("{standing} standing")));
        };
    game.into_configs()
}

fn differs<T: PartialEq>(old: &T, new: &T, _: &Ref<Health>) -> bool {
    old != new
}

fn on_a_write<T>(_: &T, _: &T, health: &Ref<Health>) -> bool {
    health.is_changed()
}

#[test]
fn other_answers_get_the_verdicts_that_they_deserve() {
    let mut answers = Answers::new(&RULES);
    answers.wrong(
        "changed nothing",
        Update,
        game(|_, _, _| true, differs, differs),
    );
    answers.wrong(
        "changed nothing",
        Update,
        game(differs, |_, _, _| true, differs),
    );
    answers.wrong(
        "changed nothing",
        Update,
        game(differs, differs, |_, _, _| true),
    );
    let near_enough = game(|a, b, _| a.distance(*b) > 1.0, differs, differs);
    answers.wrong("place is", Update, near_enough);
    let red_for_ever = game(differs, differs, |a, b, health| {
        a != b && (health.is_added() || health.0 < 50)
    });
    answers.wrong("colour is", Update, red_for_ever);

    answers.right(Update, game(differs, on_a_write, on_a_write));
    answers.right(
        Update,
        game(|a, b, _| a.distance_squared(*b) > 0.0, differs, differs),
    );
    answers.right(PreUpdate, game(differs, differs, differs));
}
