//! When a filtered reader runs, with and without a gate.

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
use harness::{RunFrames, on_frames};

use super::{
    stage::{app_with_goblin, count_lines},
    table::Table,
};
use crate::{
    game::{Health, hit_goblin},
    gates::{sort_roster, sort_roster_if_hurt, sort_roster_if_stale},
};

fn hit_on_frame_3(reader: ScheduleConfigs<ScheduleSystem>) -> App {
    let mut app = app_with_goblin();
    app.add_systems(Update, (hit_goblin.run_if(on_frames([3])), reader).chain());
    app
}

pub fn runs_anyway() {
    hit_on_frame_3(sort_roster.into_configs()).run_frames(4);
}

/// The goblin is hit on frame 3, and despawned before frame 5.
pub fn three_gates() {
    let table = Table::new(20, &["frame 1", " 2", " 3", " 4", " 5"]);
    // ANCHOR: condition
    let gated = sort_roster.run_if(any_match_filter::<Changed<Health>>);
    // ANCHOR_END: condition
    for (label, reader) in [
        ("no gate", sort_roster.into_configs()),
        ("Populated", sort_roster_if_hurt.into_configs()),
        ("any_match_filter", gated),
        ("a check inside", sort_roster_if_stale.into_configs()),
    ] {
        let mut app = hit_on_frame_3(reader);
        let mut sorts = count_lines(&mut app, 4, "sorted");
        let world = app.world_mut();
        let goblin = world.query_filtered::<Entity, With<Health>>().single(world);
        world.despawn(goblin.expect("there is one unit"));
        sorts.extend(count_lines(&mut app, 1, "sorted"));
        table.row(label, &sorts);
    }
}
