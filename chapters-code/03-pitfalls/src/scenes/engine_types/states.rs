//! A knight with no health left.

use bevy::{prelude::*, state::app::StatesPlugin};
use harness::RunFrames;

use crate::{
    engine::states::{Phase, check_defeat},
    health::Health,
};

/// An app in `Phase::Battle` that logs each change of state.
pub fn lost_battle() -> App {
    let mut app = harness::app();
    let watch = (|| info!("state_changed is true")).run_if(state_changed::<Phase>);
    app.add_plugins(StatesPlugin)
        .init_state::<Phase>()
        .add_systems(OnEnter(Phase::Defeat), || info!("OnEnter(Defeat)"))
        .add_systems(OnExit(Phase::Defeat), || info!("OnExit(Defeat)"))
        .add_systems(Update, watch);
    app.world_mut().spawn(Health(0));
    app
}

pub fn same_state() {
    lost_battle()
        .add_systems(Update, check_defeat)
        .run_frames(4);
}

pub fn state_set_once() {
    let mut app = lost_battle();
    // ANCHOR: once
    app.add_systems(Update, check_defeat.run_if(in_state(Phase::Battle)));
    // ANCHOR_END: once
    app.run_frames(4);
}
