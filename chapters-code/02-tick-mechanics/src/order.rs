//! Tools that show a schedule's order, and systems that depend on it.

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings},
    prelude::*,
};

use crate::game::{Health, goblin};

// ANCHOR: log_order
/// Call this after the first `app.update()`, which builds the schedule.
pub fn log_order(app: &App) -> Result {
    let update = app.get_schedule(Update).ok_or("`Update` has no systems")?;
    for (_, system) in update.systems()? {
        info!("{}", system.name().shortname());
    }
    Ok(())
}
// ANCHOR_END: log_order

// ANCHOR: ambiguities
pub fn report_ambiguities(app: &mut App, level: LogLevel) {
    app.edit_schedule(Update, |schedule| {
        schedule.set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: level,
            ..default()
        });
    });
}
// ANCHOR_END: ambiguities

// ANCHOR: spawn_and_greet
pub fn spawn_goblin(mut commands: Commands) {
    commands.spawn(goblin());
    info!("spawn queued");
}

pub fn greet(arrivals: Query<&Name, Added<Health>>) {
    for name in &arrivals {
        info!("{name} arrives");
    }
}
// ANCHOR_END: spawn_and_greet

// ANCHOR: cap
pub fn cap_in_place(mut units: Query<&mut Health, Changed<Health>>) {
    for mut health in &mut units {
        health.0 = health.0.min(80);
        info!("capped");
    }
}

pub fn cap_by_command(
    units: Query<(Entity, &Health), Changed<Health>>,
    mut commands: Commands,
) {
    for (unit, health) in &units {
        commands.entity(unit).insert(Health(health.0.min(80)));
        info!("capped");
    }
}
// ANCHOR_END: cap

pub fn cap_if_different(
    units: Query<(Entity, &Health), Changed<Health>>,
    mut commands: Commands,
) {
    for (unit, health) in &units {
        let capped = Health(health.0.min(80));
        commands.entity(unit).insert_if_neq(capped);
        info!("capped");
    }
}
