//! Whole schedules, to weigh where a check goes and how a resource is split.

use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

use crate::{
    bars::{BarWidth, resize_bars},
    settings::*,
};

/// Atomic, so that the systems that count here can run side by side.
#[derive(Resource, Default)]
pub struct Reactions(AtomicUsize);

impl Reactions {
    fn count_one(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }

    /// Returns the count, and starts it again.
    pub fn take(&self) -> usize {
        self.0.swap(0, Ordering::Relaxed)
    }
}

// ANCHOR: react
fn react(_width: Res<BarWidth>, reactions: Res<Reactions>) {
    reactions.count_one();
}

fn react_if_changed(width: Res<BarWidth>, reactions: Res<Reactions>) {
    if width.is_changed() {
        reactions.count_one();
    }
}
// ANCHOR_END: react

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct WidthReaders;

/// Where a schedule asks whether the width has changed.
#[derive(Clone, Copy, Debug)]
pub enum Check {
    Inside,
    OnEach,
    Shared,
}

impl Check {
    pub fn schedule(self, systems: usize) -> Schedule {
        let mut schedule = Schedule::default();
        // ANCHOR: check
        let changed = resource_changed::<BarWidth>;
        if let Check::Shared = self {
            schedule.configure_sets(WidthReaders.run_if(changed));
        }
        for _ in 0..systems {
            match self {
                Check::Inside => schedule.add_systems(react_if_changed),
                Check::OnEach => schedule.add_systems(react.run_if(changed)),
                Check::Shared => schedule.add_systems(react.in_set(WidthReaders)),
            };
        }
        // ANCHOR_END: check
        schedule
    }
}

/// Where a game keeps its volume and its bar width.
#[derive(Clone, Copy, Debug)]
pub enum Layout {
    Together,
    Split,
    Copied,
}

impl Layout {
    /// Systems that raise the volume on every frame, and keep the bars right.
    pub fn systems(self) -> ScheduleConfigs<ScheduleSystem> {
        let resize = resize_bars.run_if(resource_changed::<BarWidth>);
        match self {
            Layout::Together => (
                fade_in_settings,
                resize_from_settings.run_if(resource_changed::<Settings>),
            )
                .chain(),
            Layout::Split => (fade_in_volume, resize).chain(),
            Layout::Copied => (fade_in_settings, copy_width, resize).chain(),
        }
    }
}
