mod solution;
mod starter;

use bevy::prelude::*;
use exercises::game::*;

graded!(exercises::false_change, "drawn 120 times in 60 frames");

#[derive(Component)]
struct Healed;

fn heal(mut health: Mut<Health>) {
    health.set_if_neq(Health((health.0 + 1).min(FULL_HEALTH)));
}

fn heal_all(mut units: Query<&mut Health>) {
    units.iter_mut().for_each(heal);
}

fn heal_and_retire(
    mut units: Query<(Entity, &mut Health), Without<Healed>>,
    mut commands: Commands,
) {
    for (unit, health) in &mut units {
        match health.0 {
            FULL_HEALTH => _ = commands.entity(unit).insert(Healed),
            _ => heal(health),
        }
    }
}

wrong!(a_marker_that_stays, "and should have", heal_and_retire);
wrong!(
    only_the_first_who_is_hurt,
    "and should have",
    |mut units: Query<&mut Health>| {
        units.iter_mut().find(|it| it.0 < FULL_HEALTH).map(heal);
    }
);
wrong!(
    giving_up_on_the_fallen,
    "and should have",
    |mut units: Query<&mut Health>| {
        units.iter_mut().filter(|it| it.0 > 0).for_each(heal);
    }
);
wrong!(
    stopping_at_the_first_healthy_unit,
    "and should have",
    |mut units: Query<&mut Health>| {
        let rest = units.iter_mut().skip_while(|it| it.0 == FULL_HEALTH);
        rest.take_while(|it| it.0 < FULL_HEALTH).for_each(heal);
    }
);
wrong!(
    only_after_a_change,
    "and should have",
    |mut units: Query<&mut Health, Changed<Health>>| units.iter_mut().for_each(heal)
);

right!(in_parallel, |mut units: Query<&mut Health>| units
    .par_iter_mut()
    .for_each(heal));
right!(after_the_update, app => app.add_systems(PostUpdate, heal_all));
right!(
    a_marker_that_a_wound_removes,
    (
        |units: Query<(Entity, &Health), With<Healed>>, mut commands: Commands| {
            for (unit, _) in units.iter().filter(|it| it.1.0 < FULL_HEALTH) {
                commands.entity(unit).remove::<Healed>();
            }
        },
        heal_and_retire
    )
        .chain()
);

fn heal_unseen(units: Query<&mut Health>) {
    for mut health in units {
        health.bypass_change_detection().0 = FULL_HEALTH.min(health.0 + 1);
    }
}

wrong!(
    always_bypassing,
    "has 97 health but its bar shows 96",
    heal_unseen
);
