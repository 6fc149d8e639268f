//! Starters, solutions, wrong answers and unusual right ones, put through their checks.

// For the `workshop::check!` that ends each starter and solution.
extern crate self as workshop;

#[allow(
    unused_macros,
    reason = "`wrong!` and `right!` build an app for each answer"
)]
#[macro_use]
#[path = "../../tests/grading/macros.rs"]
mod macros;

use bevy::{
    ecs::{
        schedule::{ScheduleCleanupPolicy, ScheduleConfigs, ScheduleLabel},
        system::ScheduleSystem,
    },
    prelude::*,
};
use engine_exercises::{Rules, Stage, stop_rendering};

type Systems = ScheduleConfigs<ScheduleSystem>;

/// Grades one answer after another in the same app.
struct Answers(Stage);

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Answer;

impl Answers {
    fn new(rules: &'static Rules) -> Self {
        Self(Stage::new(rules, |app| _ = stop_rendering(app)))
    }

    #[track_caller]
    fn wrong(&mut self, words: &str, schedule: impl ScheduleLabel, systems: Systems) {
        macros::fails_with(self.grade(schedule, systems), words);
    }

    #[track_caller]
    fn right(&mut self, schedule: impl ScheduleLabel, systems: Systems) {
        self.grade(schedule, systems).unwrap();
    }

    fn grade(
        &mut self,
        schedule: impl ScheduleLabel,
        systems: Systems,
    ) -> exercises::Verdict {
        let schedule = schedule.intern();
        self.0
            .game
            .app
            .add_systems(schedule, systems.in_set(Answer));
        let verdict = self.0.grade();
        let policy = ScheduleCleanupPolicy::RemoveSystemsOnly;
        self.0
            .game
            .app
            .remove_systems_in_set(schedule, Answer, policy)
            .unwrap();
        verdict
    }
}

include!(concat!(env!("OUT_DIR"), "/gradings.rs"));
