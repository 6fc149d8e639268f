mod solution;
mod starter;

use bevy::prelude::*;
use exercises::game::{FULL_HEALTH, Health};

graded!(exercises::false_change, "drawn 120 times in 60 frames");

fn heal_unseen(units: Query<&mut Health>) {
    for mut health in units {
        health.bypass_change_detection().0 = FULL_HEALTH.min(health.0 + 1);
    }
}

cheat!(
    always_bypassing,
    heal_unseen,
    "has 97 health but its bar shows 96"
);
