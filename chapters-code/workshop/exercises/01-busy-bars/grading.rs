mod solution;
mod starter;

use bevy::prelude::*;
use exercises::game::{Health, HealthBars};

graded!(exercises::busy_bars, "drawn 131 times in 60 frames");

fn draw_once(
    units: Query<(Entity, &Health), Added<Health>>,
    mut bars: ResMut<HealthBars>,
) {
    units
        .iter()
        .for_each(|(unit, health)| bars.draw(unit, health));
}

cheat!(
    added_misses_the_hits,
    draw_once,
    "has 70 health but its bar shows 100"
);
