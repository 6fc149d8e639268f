//! The frame: four jobs, each done by the system that the stage picks.

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
use contiguous_simd::integrate;

use crate::{
    bars::{BarsUpdated, update_changed_bars, update_every_bar, update_scanned_bars},
    damage::deal_damage,
    movement::move_units,
    muster::spawn_army,
    revival::{revive_by_assignment, revive_if_different, revive_scanned},
    stage::{Stage, Tuning, false_change, tuned},
};

/// The whole game, without a window. It takes one step for each frame.
pub struct GamePlugin {
    pub units: usize,
    pub stage: Stage,
}

/// All of the game's systems, for others to order themselves around.
#[derive(SystemSet, Clone, PartialEq, Eq, Hash, Debug)]
pub struct GameSystems;

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        spawn_army(app.world_mut(), self.units);
        let health = (damage(), revival(), bars()).chain();
        app.insert_resource(self.stage)
            .init_resource::<BarsUpdated>()
            .add_systems(Update, (movement(), health).in_set(GameSystems));
    }
}

/// The versions of one job. Exactly one runs on each frame.
pub type Job = ScheduleConfigs<ScheduleSystem>;

pub fn movement() -> Job {
    (
        move_units.run_if(not(tuned(Tuning::Scanned))),
        integrate.run_if(tuned(Tuning::Scanned)),
    )
        .into_configs()
}

pub fn damage() -> Job {
    deal_damage.into_configs()
}

pub fn revival() -> Job {
    let guarded = (
        revive_if_different.run_if(not(tuned(Tuning::Scanned))),
        revive_scanned.run_if(tuned(Tuning::Scanned)),
    );
    (
        revive_by_assignment.run_if(false_change),
        guarded.run_if(not(false_change)),
    )
        .into_configs()
}

// ANCHOR: bars
pub fn bars() -> Job {
    (
        update_every_bar.run_if(tuned(Tuning::Naive)),
        update_changed_bars.run_if(tuned(Tuning::Idiomatic)),
        update_scanned_bars.run_if(tuned(Tuning::Scanned)),
    )
        .into_configs()
}
// ANCHOR_END: bars
