//! Puts a price on each fault in turn, by withholding its marks.

pub mod clock;
mod experiment;

use std::sync::{Arc, Mutex};

use bevy_ecs::{component::ComponentId, schedule::InternedScheduleLabel};

use self::{clock::Clock, experiment::Experiment};
use crate::{
    lock,
    report::{
        finding::Writer,
        ledger::{Blame, Ledger},
    },
    watch::Trial,
};

/// Sampling waits while a fault is timed, so it gets this many frames before each.
const FRAMES_BETWEEN: u64 = 10;

#[derive(Default)]
pub struct Pricer {
    pub clock: Arc<Clock>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    current: Option<(ComponentId, Blame, Experiment)>,
    idle_frames: u64,
}

impl Pricer {
    /// What is asked in this frame of one system's run, or of its commands.
    pub fn trial(
        &self,
        system: &str,
        is_commands: bool,
        schedule: InternedScheduleLabel,
    ) -> Trial {
        let Some((component, blame, experiment)) = &lock(&self.state).current else {
            return Trial::None;
        };
        let is_this_half = match blame.writer {
            Writer::System(_) => !is_commands,
            Writer::Commands(_) => is_commands,
            Writer::Unknown { .. } => true,
        };
        if is_this_half
            && blame.writer.step() == Some(system)
            && blame.schedule == Some(schedule)
        {
            Trial::Here {
                component: *component,
                withhold: experiment.withholds_next_frame(),
            }
        } else {
            Trial::Elsewhere
        }
    }

    pub fn is_timing(&self) -> bool {
        lock(&self.state).current.is_some()
    }

    pub fn end_frame(&self, ledger: &mut Ledger) {
        let state = &mut *lock(&self.state);
        if let Some((.., experiment)) = &mut state.current {
            if let Some(price) = experiment.end_frame()
                && let Some((component, blame, _)) = state.current.take()
            {
                ledger.set_price(component, blame, price);
            }
            return;
        }
        state.idle_frames += 1;
        if state.idle_frames.is_multiple_of(FRAMES_BETWEEN) {
            state.current = ledger.next_to_price().map(|(component, blame)| {
                (component, blame, Experiment::new(self.clock.stopwatches()))
            });
        }
    }
}
