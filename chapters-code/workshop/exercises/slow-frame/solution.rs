use bevy::prelude::*;
use exercises::{
    game::{FULL_HEALTH, Health, HealthBars, take_hits},
    slow_frame::{Position, Velocity, bury_dead},
};

// ANCHOR: writers
fn march(mut units: Query<(&mut Position, &Velocity)>) {
    for (mut position, velocity) in &mut units {
        if velocity.0 != Vec2::ZERO {
            position.0 += velocity.0;
        }
    }
}

fn regenerate(mut units: Query<&mut Health>) {
    for mut health in &mut units {
        if health.0 < FULL_HEALTH {
            health.0 += 1;
        }
    }
}
// ANCHOR_END: writers

// ANCHOR: readers
fn draw_bars(
    units: Query<(Entity, &Health), Changed<Health>>,
    mut bars: ResMut<HealthBars>,
) {
    units
        .iter()
        .for_each(|(unit, health)| bars.draw(unit, health));
}

fn erase_bars(mut dead: RemovedComponents<Health>, mut bars: ResMut<HealthBars>) {
    dead.read().for_each(|unit| bars.erase(unit));
}

fn plugin(app: &mut App) {
    let battle = (take_hits, bury_dead, regenerate).chain();
    app.add_systems(Update, (march, battle, draw_bars, erase_bars).chain());
}
// ANCHOR_END: readers

workshop::check!(exercises::slow_frame, plugin);
