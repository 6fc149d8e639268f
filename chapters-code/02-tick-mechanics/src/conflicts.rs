//! Systems that watch `Health` and write to it too.

use bevy::{ecs::query::QueryEntityError, prelude::*};

use crate::game::Health;

/// The unit that bleeds when this one is hit.
#[derive(Component)]
pub struct Twin(pub Entity);

// ANCHOR: panics
pub fn hurt_twins_in_conflict(
    hit: Query<&Twin, Changed<Health>>,
    mut units: Query<&mut Health>,
) {
    for twin in &hit {
        if let Ok(mut health) = units.get_mut(twin.0) {
            health.0 = health.0.saturating_sub(10);
        }
    }
}
// ANCHOR_END: panics

// ANCHOR: param_set
pub fn hurt_twins(
    mut units: ParamSet<(Query<&Twin, Changed<Health>>, Query<&mut Health>)>,
) {
    let twins: Vec<_> = units.p0().iter().map(|twin| twin.0).collect();
    for twin in twins {
        if let Ok(mut health) = units.p1().get_mut(twin) {
            health.0 = health.0.saturating_sub(10);
        }
    }
}
// ANCHOR_END: param_set

// ANCHOR: one_query
/// Caps the units that have changed, and heals the king whether he has or not.
pub fn cap_and_heal(
    In(king): In<Entity>,
    mut units: Query<&mut Health>,
) -> Result<(), QueryEntityError> {
    for mut health in &mut units {
        if health.is_changed() && health.0 > 100 {
            health.0 = 100;
        }
    }
    units.get_mut(king)?.set_if_neq(Health(100));
    Ok(())
}
// ANCHOR_END: one_query
