mod solution;
mod starter;

use bevy::prelude::*;
use exercises::{
    game::*,
    slow_frame::{Position, Velocity, bury_dead},
};

use crate::{Bars, Systems};

graded!(
    exercises::slow_frame,
    "After frame 2, unit 2 has 96 health but its bar shows 100"
);

fn march_if(moves: fn(Vec2) -> bool) -> Systems {
    let march = move |mut units: Query<(&mut Position, &Velocity)>| {
        for (mut position, velocity) in units.iter_mut().filter(|it| moves(it.1.0)) {
            position.0 += velocity.0;
        }
    };
    march.into_configs()
}

fn march() -> Systems {
    march_if(|velocity| velocity != Vec2::ZERO)
}

fn heal(mut units: Query<&mut Health>) {
    units
        .iter_mut()
        .filter(|it| it.0 < FULL_HEALTH)
        .for_each(|mut it| it.0 += 1);
}

fn battle() -> Systems {
    (take_hits, bury_dead, heal, update_bars).chain()
}

fn erase(mut dead: RemovedComponents<Health>, mut bars: Bars) {
    dead.read().for_each(|unit| bars.erase(unit));
}

wrong!(
    erasing_at_any_time,
    "right by luck",
    (erase, (march(), battle()).chain())
);
wrong!(
    only_eastwards,
    "has not marched",
    (march_if(|it| it.x > 0.0), battle(), erase).chain()
);
wrong!(
    only_the_quick,
    "has not marched",
    (march_if(|it| it.length() >= 1.0), battle(), erase).chain()
);
wrong!(
    healing_before_the_burial,
    "dead and buried",
    (march(), take_hits, heal, bury_dead, update_bars, erase).chain()
);
wrong!(
    marching_only_in_battle,
    "has not marched",
    (
        march().run_if(any_match_filter::<Changed<Health>>),
        battle(),
        erase
    )
        .chain()
);

right!(marching_at_any_time, (march(), (battle(), erase).chain()));
right!(readers_in_a_later_schedule, app => app
    .add_systems(Update, (march(), (take_hits, bury_dead, heal).chain()))
    .add_systems(Last, (update_bars, erase)));
right!(a_hook_that_erases, app => app
    .add_systems(Update, (march(), battle()))
    .world_mut()
    .register_component_hooks::<Health>()
    .on_remove(|mut world, it| world.resource_mut::<HealthBars>().erase(it.entity)));

/// The game with the readers mended, and the writers as given.
fn with_writers(march: fn(Mut<Position>, Vec2), heal_one: fn(Mut<Health>)) -> Systems {
    (
        move |units: Query<(&mut Position, &Velocity)>| {
            units
                .into_iter()
                .for_each(|(position, velocity)| march(position, velocity.0));
        },
        take_hits,
        bury_dead,
        move |units: Query<&mut Health>| units.into_iter().for_each(heal_one),
        update_bars,
        |mut dead: RemovedComponents<Health>, mut bars: Bars| {
            dead.read().for_each(|unit| bars.erase(unit));
        },
    )
        .chain()
}

fn step(mut position: Mut<Position>, velocity: Vec2) {
    position.0 += velocity;
}

fn heal_one(mut health: Mut<Health>) {
    health.set_if_neq(Health(FULL_HEALTH.min(health.0 + 1)));
}

wrong!(
    leaving_the_march,
    "took only 200 steps",
    with_writers(step, heal_one)
);
wrong!(
    marching_unseen,
    "stayed behind",
    with_writers(
        |mut it, velocity| it.bypass_change_detection().0 += velocity,
        heal_one
    )
);
wrong!(
    leaving_the_bypass,
    "unit 2 has 97 health but its bar shows 96",
    with_writers(step, |mut it| it.bypass_change_detection().0 =
        FULL_HEALTH.min(it.0 + 1))
);
wrong!(
    only_removing_the_bypass,
    "Bars were drawn",
    with_writers(step, |mut it| it.0 = FULL_HEALTH.min(it.0 + 1))
);
