mod solution;
mod starter;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
use exercises::{
    game::{FULL_HEALTH, Health, HealthBars, take_hits, update_bars},
    slow_frame::{Position, Velocity, bury_dead},
};

graded!(
    exercises::slow_frame,
    "After frame 2, unit 2 has 96 health but its bar shows 100"
);

/// The game with the readers mended, and the writers as given.
fn with_writers(
    march: fn(Mut<Position>, Vec2),
    heal: fn(Mut<Health>),
) -> ScheduleConfigs<ScheduleSystem> {
    (
        move |units: Query<(&mut Position, &Velocity)>| {
            units
                .into_iter()
                .for_each(|(position, velocity)| march(position, velocity.0));
        },
        take_hits,
        bury_dead,
        move |units: Query<&mut Health>| units.into_iter().for_each(heal),
        update_bars,
        |mut dead: RemovedComponents<Health>, mut bars: ResMut<HealthBars>| {
            dead.read().for_each(|unit| bars.erase(unit));
        },
    )
        .chain()
}

fn step(mut position: Mut<Position>, velocity: Vec2) {
    position.0 += velocity;
}

fn heal(mut health: Mut<Health>) {
    health.set_if_neq(Health(FULL_HEALTH.min(health.0 + 1)));
}

cheat!(
    leaving_the_march,
    with_writers(step, heal),
    "took only 200 steps"
);
cheat!(
    marching_unseen,
    with_writers(
        |mut it, velocity| it.bypass_change_detection().0 += velocity,
        heal
    ),
    "stayed behind"
);
cheat!(
    leaving_the_bypass,
    with_writers(step, |mut it| it.bypass_change_detection().0 =
        FULL_HEALTH.min(it.0 + 1)),
    "unit 2 has 97 health but its bar shows 96"
);
cheat!(
    only_removing_the_bypass,
    with_writers(step, |mut it| it.0 = FULL_HEALTH.min(it.0 + 1)),
    "Bars were drawn"
);
