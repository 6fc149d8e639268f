mod solution;
mod starter;

use bevy::prelude::*;
use exercises::game::{Health, HealthBars};

graded!(exercises::lost_tail, "After frame 5, the knight has no bar");

fn always_draw_the_tail(
    units: Query<(Entity, Ref<Health>)>,
    mut bars: ResMut<HealthBars>,
) {
    for (row, (unit, health)) in units.iter().enumerate() {
        if row >= 128 || health.is_changed() {
            bars.draw(unit, &health);
        }
    }
}

cheat!(
    not_testing_the_last_rows,
    always_draw_the_tail,
    "Bars were drawn"
);
