//! The audit at work on the whole game.

use bevy::prelude::*;
use bevy_change_audit::{ChangeAudit, ChangeAuditPlugin};

use crate::game;

/// The game once it has loaded.
fn loaded(add_audit: fn(&mut App)) -> App {
    let mut started = None;
    // Bevy logs as it starts, which is not what the scenes are about.
    harness::capture(|| {
        let app = started.insert(game::app());
        add_audit(app);
        no_gpu::start(app);
    });
    started.expect("the closure has run")
}

pub fn audited() {
    let mut app = loaded(|app| {
        // ANCHOR: all
        app.add_plugins(ChangeAuditPlugin::all());
        // ANCHOR_END: all
    });
    // The table is logged every 300 frames, and on exit.
    (0..12).for_each(|_| app.update());
}

pub fn priced() {
    let mut app = loaded(|app| {
        // ANCHOR: priced
        app.add_plugins(ChangeAuditPlugin::all().priced());
        // ANCHOR_END: priced
        app.world_mut()
            .resource_mut::<ChangeAudit>()
            .report_every(0);
    });
    finish_pricing(&mut app);
    // The table has just been logged, and would be again on exit.
    app.world_mut().resource_mut::<ChangeAudit>().clear();
}

/// Runs frames until every fault has its price.
pub fn finish_pricing(app: &mut App) {
    loop {
        (0..10).for_each(|_| app.update());
        if !app.world().resource::<ChangeAudit>().is_pricing() {
            return;
        }
    }
}
