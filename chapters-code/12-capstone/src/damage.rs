//! The blows, which are the same in every stage.

use bevy::prelude::*;

use crate::army::{Army, Dice, Health};

// ANCHOR: deal_damage
/// One blow for every hundred units, each at a new random target.
pub fn deal_damage(
    army: Res<Army>,
    mut dice: ResMut<Dice>,
    mut units: Query<&mut Health>,
) -> Result {
    for _ in 0..army.len() / 100 {
        let mut health = units.get_mut(army[dice.usize(..army.len())])?;
        health.0 = health.0.saturating_sub(dice.u32(1..=20));
    }
    Ok(())
}
// ANCHOR_END: deal_damage
