//! Mark the health of burning units, and of no others.

use bevy::prelude::*;
use exercises::{game::Health, whole_table::Fire};

fn burn(mut units: Query<(&mut Health, &Fire)>) -> Result {
    for (mut healths, fires) in units.contiguous_iter_mut()? {
        for (row, fire) in fires.iter().enumerate() {
            if fire.0 > 0 {
                healths[row].lose(fire.0);
            }
        }
    }
    Ok(())
}

fn plugin(app: &mut App) {
    app.add_systems(Update, burn);
}

workshop::check!(exercises::whole_table, plugin);
