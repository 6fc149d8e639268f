//! The blows, which are the same in every stage.

use bevy::{ecs::entity::Entities, prelude::*};

use crate::army::{Army, Dice, Health};

// ANCHOR: deal_damage
/// One blow for every hundred units, each at a new random target.
pub fn deal_damage(
    army: Res<Army>,
    entities: &Entities,
    mut dice: ResMut<Dice>,
    mut blows: Local<Vec<(Entity, u32)>>,
    mut units: Query<&mut Health>,
) -> Result {
    let (army, dice) = (&army[..], &mut **dice);
    let blow = |_| (army[dice.usize(..army.len())], dice.u32(1..=20));
    // Short loops, so that the processor can wait for several reads at once.
    blows.extend((0..army.len() / 100).map(blow));
    blows.retain(|&(target, _)| entities.contains_spawned(target));
    for (target, damage) in blows.drain(..) {
        let mut health = units.get_mut(target)?;
        health.0 = health.0.saturating_sub(damage);
    }
    Ok(())
}
// ANCHOR_END: deal_damage
