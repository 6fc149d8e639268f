mod solution;
mod starter;

use bevy::prelude::*;
use exercises::{
    game::Health,
    noisy_scratch::{Catapult, choose_target},
};

graded!(exercises::noisy_scratch, "turned 60 times in 60 frames");

fn aim_unseen(mut catapult: ResMut<Catapult>, units: Query<(Entity, &Health)>) {
    catapult.bypass_change_detection().target = choose_target(&units, &mut Vec::new());
}

fn always_assign(mut catapult: ResMut<Catapult>, units: Query<(Entity, &Health)>) {
    catapult.target = choose_target(&units, &mut Vec::new());
}

cheat!(always_bypassing, aim_unseen, "did not turn");
cheat!(quietening_only_the_buffer, always_assign, "turned 60 times");
