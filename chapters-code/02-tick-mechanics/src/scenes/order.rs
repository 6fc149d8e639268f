//! The same systems, in different orders.

use bevy::{ecs::schedule::LogLevel, prelude::*};
use harness::{RunFrames, on_frames};

use super::{
    stage::{app_with_goblin, count_lines},
    table::Table,
};
use crate::{
    game::{hit_goblin, update_bars},
    order::{
        cap_by_command, cap_if_different, cap_in_place, greet, log_order,
        report_ambiguities, spawn_goblin,
    },
};

pub fn unordered() {
    let mut app = app_with_goblin();
    // ANCHOR: unordered
    app.add_systems(Update, (hit_goblin.run_if(on_frames([2])), update_bars));
    // ANCHOR_END: unordered
    app.run_frames(4);
}

pub fn writer_first() {
    let mut app = app_with_goblin();
    // ANCHOR: writer_first
    app.add_systems(
        Update,
        (hit_goblin.run_if(on_frames([2])), update_bars).chain(),
    );
    // ANCHOR_END: writer_first
    app.run_frames(4);
}

pub fn ambiguity() {
    let mut app = App::new();
    app.add_systems(Update, (hit_goblin, update_bars));
    report_ambiguities(&mut app, LogLevel::Warn);
    app.run_frames(1);
}

pub fn sync_point() {
    let mut app = App::new();
    app.add_systems(Update, (spawn_goblin, greet).chain());
    count_lines(&mut app, 1, "");
    log_order(&app).expect("the schedule has run");
}

pub fn deferred_spawn() {
    let table = Table::new(23, &["frame 1", " 2", " 3"]);
    let pair = || (spawn_goblin.run_if(run_once), greet);
    for (label, systems) in [
        ("chain()", pair().chain()),
        ("chain_ignore_deferred()", pair().chain_ignore_deferred()),
        ("no order", pair().into_configs()),
    ] {
        let greetings =
            count_lines(App::new().add_systems(Update, systems), 3, "arrives");
        table.row(label, &greetings);
    }
}

pub fn own_writes() {
    let table = Table::new(19, &["frame 1", " 2", " 3", " 4"]);
    for (label, system) in [
        ("cap_in_place", cap_in_place.into_configs()),
        ("cap_by_command", cap_by_command.into_configs()),
        ("with insert_if_neq", cap_if_different.into_configs()),
    ] {
        let caps =
            count_lines(app_with_goblin().add_systems(Update, system), 4, "capped");
        table.row(label, &caps);
    }
}
