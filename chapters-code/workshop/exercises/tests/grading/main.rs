//! Starters, solutions, wrong answers and unusual right ones, put through their checks.

// For the `workshop::check!` that ends each starter and solution.
extern crate self as workshop;

#[macro_use]
mod macros;
mod first_release;
mod independence;
mod orders;
mod pages;

use bevy::ecs::{
    schedule::ScheduleConfigs,
    system::{ResMut, ScheduleSystem},
};

type Bars<'w> = ResMut<'w, exercises::game::HealthBars>;
type Systems = ScheduleConfigs<ScheduleSystem>;

include!(concat!(env!("OUT_DIR"), "/gradings.rs"));
