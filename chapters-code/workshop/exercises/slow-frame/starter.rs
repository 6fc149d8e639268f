//! Make the bars and the map right on every frame, with no work wasted.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_timer};
use exercises::{
    game::{FULL_HEALTH, Health, HealthBars, take_hits},
    slow_frame::{Position, Velocity, bury_dead},
};

fn march(mut units: Query<(&mut Position, &Velocity)>) {
    for (mut position, velocity) in &mut units {
        position.0 += velocity.0;
    }
}

fn regenerate(mut units: Query<&mut Health>) {
    for mut health in &mut units {
        let health = health.bypass_change_detection();
        health.0 = (health.0 + 1).min(FULL_HEALTH);
    }
}

fn draw_bars(units: Query<(Entity, &Health)>, mut bars: ResMut<HealthBars>) {
    units
        .iter()
        .for_each(|(unit, health)| bars.draw(unit, health));
}

fn erase_bars(mut dead: RemovedComponents<Health>, mut bars: ResMut<HealthBars>) {
    dead.read().for_each(|unit| bars.erase(unit));
}

fn plugin(app: &mut App) {
    let tidy = erase_bars.run_if(on_timer(Duration::from_millis(250)));
    let battle = (take_hits, bury_dead, regenerate).chain();
    app.add_systems(Update, (march, draw_bars, battle, tidy).chain());
}

workshop::check!(exercises::slow_frame, plugin);
