mod solution;
mod starter;

use bevy::prelude::*;
use exercises::{
    game::Health,
    whole_table::{Fire, check},
};

graded!(exercises::whole_table, "drawn 2000 times in 10 frames");

fn burn_unseen(units: Query<(&mut Health, &Fire)>) {
    for (mut health, fire) in units {
        health.bypass_change_detection().lose(fire.0);
    }
}

cheat!(
    always_bypassing,
    burn_unseen,
    "unit 7 has 96 health but its bar shows 98"
);

#[test]
fn an_ordinary_loop_passes_too() {
    fn burn(units: Query<(&mut Health, &Fire)>) {
        let burning = units.into_iter().filter(|(_, fire)| fire.0 > 0);
        burning.for_each(|(mut health, fire)| health.lose(fire.0));
    }
    check(|app| _ = app.add_systems(Update, burn)).unwrap();
}
