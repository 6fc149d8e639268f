//! What the tests share.

use bevy::prelude::*;
use bevy_change_audit::{ChangeAudit, ChangeAuditPlugin, Finding, Writer};

pub use crate::audit::Health;

/// An audited app with one unit.
pub fn game() -> (App, Entity) {
    let mut app = harness::app();
    app.add_plugins(ChangeAuditPlugin::<Health>::default());
    let unit = app.world_mut().spawn(Health(100)).id();
    (app, unit)
}

/// An app with one unit, and an audit of all types.
pub fn game_with(plugin: ChangeAuditPlugin) -> (App, Entity) {
    let mut app = harness::app();
    app.add_plugins(plugin).register_type::<Health>();
    let unit = app.world_mut().spawn(Health(100)).id();
    (app, unit)
}

/// Marks every unit and changes none.
pub fn touch(mut units: Query<&mut Health>) {
    units.iter_mut().for_each(|mut health| health.set_changed());
}

pub fn touch_world(world: &mut World) {
    let mut units = world.query::<&mut Health>();
    units
        .iter_mut(world)
        .for_each(|mut health| health.set_changed());
}

/// Could write, and does not.
pub fn bystander(_: Query<&mut Health>, _: Commands) {}

pub fn audit(app: &App) -> &ChangeAudit {
    app.world().resource()
}

/// Each finding as "count fault writer", without module paths.
pub fn found(app: &App) -> Vec<String> {
    let describe = |it: Finding| format!("{} {} {}", it.count, it.fault, who(&it.writer));
    audit(app).findings().map(describe).collect()
}

/// Each finding as "fault type writer", for an audit whose counts are estimates.
pub fn verdicts(app: &App) -> Vec<String> {
    let describe = |it: Finding| {
        format!(
            "{} {} {}",
            it.fault,
            ShortName(it.type_name),
            who(&it.writer)
        )
    };
    audit(app).findings().map(describe).collect()
}

/// The lead of each finding whose writer is unknown.
pub fn leads(app: &App) -> Vec<String> {
    let lead = |it: Finding| match it.writer {
        Writer::Unknown { during } => Some(ShortName(&during?).to_string()),
        _ => None,
    };
    audit(app).findings().filter_map(lead).collect()
}

fn who(writer: &Writer) -> String {
    match writer {
        Writer::System(name) => ShortName(name).to_string(),
        Writer::Commands(name) => format!("{}'s commands", ShortName(name)),
        Writer::Unknown { .. } => "unknown".to_owned(),
    }
}

pub const NOTHING: [&str; 0] = [];
