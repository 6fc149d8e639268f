use bevy::prelude::*;
use exercises::{game::Health, whole_table::Fire};

// ANCHOR: fix
fn burn(mut units: Query<(&mut Health, &Fire)>) -> Result {
    for (mut healths, fires) in units.contiguous_iter_mut()? {
        let now = healths.this_run_tick();
        for (row, fire) in fires.iter().enumerate() {
            if fire.0 > 0 {
                healths.bypass_change_detection()[row].lose(fire.0);
                healths.changed_ticks_slice_mut()[row] = now;
            }
        }
    }
    Ok(())
}
// ANCHOR_END: fix

fn plugin(app: &mut App) {
    app.add_systems(Update, burn);
}

workshop::check!(exercises::whole_table, plugin);
