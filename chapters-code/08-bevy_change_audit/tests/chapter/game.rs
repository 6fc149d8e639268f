//! What the tests share.

use bevy::prelude::*;
use bevy_change_audit::{ChangeAudit, ChangeAuditPlugin, Fault, Writer};

pub use crate::audit::Health;

/// An audited app with one unit.
pub fn game() -> (App, Entity) {
    let mut app = harness::app();
    app.add_plugins(ChangeAuditPlugin::<Health>::default());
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
    let describe = |fault: Fault, count: u64, writer: Writer| match writer {
        Writer::System(name) => format!("{count} {fault} {}", ShortName(&name)),
        Writer::Commands(name) => {
            format!("{count} {fault} {}'s commands", ShortName(&name))
        }
        Writer::Unknown { .. } => format!("{count} {fault} unknown"),
    };
    let findings = audit(app).findings();
    findings
        .map(|it| describe(it.fault, it.count, it.writer))
        .collect()
}

pub const NOTHING: [&str; 0] = [];
