//! The game at a tenth of its size, counting the bars that it updates.

use bevy::prelude::*;
use bevy_change_audit::{ChangeAudit, ChangeAuditPlugin};
use harness::RunFrames;

use crate::{
    army::{Health, UNITS},
    bars::BarsUpdated,
    game::{GamePlugin, GameSystems},
    stage::Stage,
};

fn battle(stage: Stage) -> App {
    let units = UNITS / 10;
    let mut app = harness::app();
    app.add_plugins(GamePlugin { units, stage });
    app
}

fn counted(stage: Stage) -> App {
    let count = |updated: Res<BarsUpdated>| info!("bars updated: {}", updated.0);
    let mut app = battle(stage);
    app.add_systems(Update, count.after(GameSystems));
    app
}

pub fn false_change() {
    counted(Stage::FALSE_CHANGE).run_frames(4);
}

pub fn audited() {
    let mut app = battle(Stage::FALSE_CHANGE);
    // ANCHOR: audit
    app.add_plugins(ChangeAuditPlugin::<Health>::default());
    // ANCHOR_END: audit
    app.world_mut()
        .resource_mut::<ChangeAudit>()
        .report_every(4);
    app.run_frames(4);
}

pub fn idiomatic() {
    counted(Stage::IDIOMATIC).run_frames(4);
}

pub fn switched() {
    let mut app = counted(Stage::IDIOMATIC);
    app.run_frames(2);
    info!("switch to scanned");
    app.insert_resource(Stage::SCANNED).run_frames(4);
    info!("switch back to idiomatic");
    app.insert_resource(Stage::IDIOMATIC).run_frames(2);
}
