//! What every way of auditing has in common.
//!
//! A *step* is one run of a system, or the applying of one system's commands. Each
//! [`Watcher`] gives each step a [`Watch`], which looks at the world before and after it.

use std::sync::{Arc, Mutex};

use bevy_ecs::{change_detection::Tick, component::ComponentId, prelude::*};

use crate::{
    engine::{
        access::Reach,
        view::{Slot, View},
    },
    lock,
    report::{
        ledger::{Blame, Ledger, Span, Tally},
        subject::Subject,
    },
};

/// Whose step it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The game's, or a third party's.
    Game,
    Bevy,
    /// One of Bevy's systems that only run schedules.
    Runner,
    /// Bevy's `run_main`: one run of it is one frame.
    Frame,
    /// No system's: the time from the end of one frame to the start of the next.
    BetweenFrames,
}

pub trait Watcher: Send + Sync {
    /// `None` if such a step is of no interest.
    fn watch(self: Arc<Self>, reach: &Reach, role: Role) -> Option<Box<dyn Watch>>;

    fn end_frame(&self, _world: &World, _ledger: &Mutex<Ledger>) {}
}

pub trait Watch: Send + Sync {
    /// Whatever this files was done before the step, by nobody known.
    fn before(&mut self, look: &Look);

    fn after(&mut self, look: &Look);

    /// The types that the step has been seen to mark.
    fn marked_types(&self) -> Vec<ComponentId> {
        Vec::new()
    }
}

/// What pricing asks of one step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trial {
    None,
    /// Another step's fault is being timed.
    Elsewhere,
    /// This step's false marks of one type are being timed, with or without them.
    Here {
        component: ComponentId,
        withhold: bool,
    },
}

impl Trial {
    pub fn withholds(self, component: ComponentId) -> bool {
        self == Self::Here {
            component,
            withhold: true,
        }
    }
}

/// One look at the world, at the start or the end of a step.
pub struct Look<'a> {
    pub view: View<'a>,
    /// The present frame, from 1.
    pub frame: u64,
    pub trial: Trial,
    /// The world is as the last step's commands left it, and has been looked at since.
    pub follows_commands: bool,
    /// The types that are marked by the steps that ran inside this one.
    pub marked_inside: &'a [ComponentId],
    pub blame: &'a dyn Fn() -> Blame,
    pub ledger: &'a Mutex<Ledger>,
}

impl Look<'_> {
    pub fn file(&self, subject: Subject, tally: Tally, span: Span) {
        let blame = (self.blame)();
        lock(self.ledger).add(subject, blame, tally, span);
    }
}

/// A value's ticks at the last look.
#[derive(Clone, Copy)]
pub struct Stamps {
    pub added: Tick,
    pub changed: Tick,
}

impl Stamps {
    #[inline]
    pub fn of(slot: &Slot) -> Self {
        Self {
            added: slot.added(),
            changed: slot.changed(),
        }
    }

    /// The added tick moves too when the component is removed and put back, and when
    /// Bevy clamps ticks that have grown old. Neither is a write.
    #[inline]
    pub fn show_a_mark(self, slot: &Slot) -> bool {
        self.changed != slot.changed() && self.added == slot.added()
    }
}
