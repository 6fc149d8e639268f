mod solution;
mod starter;

use bevy::prelude::*;
use exercises::game::{Health, HealthBars};

graded!(exercises::ghost_bars, "bars for 10 units");

fn erase_the_living(units: Query<Entity, With<Health>>, mut bars: ResMut<HealthBars>) {
    units.iter().for_each(|unit| bars.erase(unit));
}

cheat!(erasing_every_bar, erase_the_living, "has no bar");
