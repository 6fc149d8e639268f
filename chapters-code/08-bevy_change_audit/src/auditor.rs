//! What the watched systems of one type share.

#![expect(unsafe_code, reason = "passes on a running system's access")]

use std::{
    any::type_name,
    sync::{Mutex, MutexGuard, PoisonError},
};

use bevy_ecs::{
    change_detection::Tick, component::ComponentId, prelude::*,
    schedule::InternedScheduleLabel, world::unsafe_world_cell::UnsafeWorldCell,
};

use crate::{
    access::Reach,
    audit::{ChangeAudit, Ledger},
    finding::{Finding, Writer},
    install::Installer,
    shadow::{Compare, Shadow},
};

/// Who answers for what a comparison finds, and in which schedule.
pub type Blame = (Writer, Option<InternedScheduleLabel>);

/// For whatever happened between two steps.
pub fn nobody() -> Blame {
    (Writer::Unknown { during: None }, None)
}

pub struct Auditor {
    pub component: ComponentId,
    pub installer: Installer,
    type_name: &'static str,
    ledger: Ledger,
    /// One auditor of each app counts the frames for all of them.
    is_timekeeper: bool,
    state: Mutex<State>,
}

pub struct State {
    shadow: Box<dyn Compare>,
    /// The sync point whose commands were the last thing compared. The next system's
    /// commands there need no comparison before them.
    pub sync_point: Option<(InternedScheduleLabel, Tick)>,
    /// A system may have left commands in the world's own queue. The next exclusive
    /// system would apply them as if they were its own.
    pub stray_commands: bool,
}

impl State {
    /// Returns whether there may have been stray commands already.
    pub fn note_strays(&mut self, possible: bool) -> bool {
        let before = self.stray_commands;
        self.stray_commands |= possible;
        before
    }
}

impl Auditor {
    pub fn new<T: Component + Clone + PartialEq>(world: &mut World) -> Self {
        let ledger = world.get_resource_or_init::<ChangeAudit>().0.clone();
        let is_timekeeper = !std::mem::replace(&mut ledger.lock().has_timekeeper, true);
        Self {
            component: world.register_component::<T>(),
            installer: Installer::new::<T>(),
            type_name: type_name::<T>(),
            ledger,
            is_timekeeper,
            state: Mutex::new(State {
                shadow: Box::new(Shadow::<T>::new(world)),
                sync_point: None,
                stray_commands: false,
            }),
        }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Compares the values within `reach`, and files what is amiss under `blame`.
    ///
    /// # Safety
    ///
    /// `world` must allow reading the component in every archetype within `reach`.
    pub unsafe fn compare(
        &self,
        world: UnsafeWorldCell,
        reach: &Reach,
        blame: impl Fn() -> Blame,
    ) {
        let mut state = self.state();
        state.sync_point = None;
        // SAFETY: Upheld by the caller.
        let tallies = unsafe { state.shadow.compare(world, reach) };
        let mut records = self.ledger.lock();
        records.has_run = true;
        for tally in tallies {
            let (writer, schedule) = blame();
            records.add(Finding {
                fault: tally.fault,
                count: tally.count,
                type_name: self.type_name,
                writer,
                schedule,
                location: tally.useful_location(),
                entity: tally.entity,
            });
        }
    }

    pub fn compare_all(&self, world: &World, blame: impl Fn() -> Blame) {
        let world = world.as_unsafe_world_cell_readonly();
        // SAFETY: `&World` allows reading everything.
        unsafe { self.compare(world, &Reach::Everything, blame) };
    }

    pub fn end_frame(&self, world: &World) {
        if self.is_timekeeper {
            let exits = world.get_resource::<Messages<bevy_app::AppExit>>();
            let exiting = exits.is_some_and(|exits| !exits.is_empty());
            self.ledger.lock().end_frame(exiting);
        }
    }
}
