//! A speed that depends on three things, and three ways to keep it right.

use bevy::{ecs::entity::EntityHashSet, prelude::*};

// ANCHOR: speed
#[derive(Component, Default, PartialEq)]
pub struct Speed(pub u32);

fn speed_of(pace: &Pace, slowed: Option<&Slowed>, mud: &Mud) -> Speed {
    let drag = slowed.map_or(0, |slowed| slowed.0) + mud.0;
    Speed(pace.0.saturating_sub(drag))
}
// ANCHOR_END: speed

/// How fast a unit goes when nothing holds it back.
#[derive(Component)]
pub struct Pace(pub u32);

#[derive(Component)]
pub struct Slowed(pub u32);

/// Slows every unit.
#[derive(Resource, Default)]
pub struct Mud(pub u32);

// ANCHOR: filtered
pub fn speed_by_filter(
    mut units: Query<
        (&Pace, Option<&Slowed>, &mut Speed),
        Or<(Changed<Pace>, Changed<Slowed>)>,
    >,
    mud: Res<Mud>,
) {
    for (pace, slowed, mut speed) in &mut units {
        speed.set_if_neq(speed_of(pace, slowed, &mud));
    }
}
// ANCHOR_END: filtered

// ANCHOR: every_input
pub fn speed_by_every_input(
    mut units: Query<(Entity, Ref<Pace>, Option<Ref<Slowed>>, &mut Speed)>,
    mut cured: RemovedComponents<Slowed>,
    mud: Res<Mud>,
) {
    let cured: EntityHashSet = cured.read().collect();
    for (unit, pace, slowed, mut speed) in &mut units {
        let stale = mud.is_changed()
            || pace.is_changed()
            || slowed.is_some_and(|slowed| slowed.is_changed())
            || cured.contains(&unit)
            // A system does not see its own writes, so this was somebody else.
            || speed.is_changed();
        if stale {
            speed.set_if_neq(speed_of(&pace, slowed.as_deref(), &mud));
        }
    }
}
// ANCHOR_END: every_input

// ANCHOR: always
pub fn speed_always(
    mut units: Query<(&Pace, Option<&Slowed>, &mut Speed)>,
    mud: Res<Mud>,
) {
    for (pace, slowed, mut speed) in &mut units {
        speed.set_if_neq(speed_of(pace, slowed, &mud));
    }
}
// ANCHOR_END: always
