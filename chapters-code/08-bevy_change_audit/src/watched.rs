//! A system with a comparison before and after each of its steps.
//!
//! The wrapper declares the same access as the system and takes no tick of its own,
//! so the schedule runs as it would without it.

#![expect(unsafe_code, reason = "`System::run_unsafe` is unsafe")]

use std::{
    any::TypeId,
    mem,
    sync::{Arc, OnceLock},
};

use bevy_app::Main;
use bevy_ecs::{
    change_detection::{CheckChangeTicks, Tick},
    prelude::*,
    schedule::{InternedScheduleLabel, InternedSystemSet, SystemWithAccess},
    system::{RunSystemError, SystemStateFlags},
    world::{DeferredWorld, unsafe_world_cell::UnsafeWorldCell},
};
use bevy_utils::prelude::DebugName;

use crate::{
    access::{Access, Reach},
    auditor::{Auditor, Blame, nobody},
    finding::Writer,
    install,
};

pub struct Watched {
    system: SystemWithAccess,
    access: Access,
    reach: Reach,
    schedule: InternedScheduleLabel,
    auditor: Arc<Auditor>,
    /// The system is Bevy's `run_main`: one run of it is one frame.
    is_frame: bool,
    may_have_commands: bool,
    /// It can queue commands on the world that a later system, or one in a schedule
    /// that it runs, would flush.
    may_leave_strays: bool,
}

impl Watched {
    /// `access` and `reach` must be those of `system`.
    pub fn new(
        system: SystemWithAccess,
        (access, reach): (Access, Reach),
        schedule: InternedScheduleLabel,
        auditor: Arc<Auditor>,
    ) -> Self {
        let run_main = IntoSystem::<(), (), _>::into_system(Main::run_main);
        Self {
            is_frame: system.system_type() == run_main.system_type(),
            may_leave_strays: match reach {
                Reach::Nothing | Reach::Filtered(_) => false,
                Reach::Everything => true,
                Reach::Exclusive => !only_runs_schedules(&system.name()),
            },
            may_have_commands: system.has_deferred(),
            system,
            access,
            reach,
            schedule,
            auditor,
        }
    }

    /// Names the system only if nothing else can have written during its step.
    fn blame(&self, alone: bool, writer: fn(String) -> Writer) -> Blame {
        if self.is_frame {
            return nobody();
        }
        let name = self.system.name().to_string();
        let writer = if alone {
            writer(name)
        } else {
            Writer::Unknown { during: Some(name) }
        };
        (writer, Some(self.schedule))
    }

    /// # Safety
    ///
    /// As for [`System::run_unsafe`].
    unsafe fn run_compared(
        &mut self,
        world: UnsafeWorldCell,
    ) -> Result<(), RunSystemError> {
        // SAFETY: The system may write everywhere within its reach.
        unsafe { self.auditor.compare(world, &self.reach, nobody) };
        let start = world.change_tick();
        let strays_before = self.auditor.state().note_strays(self.may_leave_strays);

        // SAFETY: Upheld by the caller.
        let result = unsafe { self.system.run_unsafe((), world) };

        // Every observer and one-shot system takes a tick, which gives it away.
        let took_one_tick = world.change_tick().get().wrapping_sub(start.get()) == 1;
        let alone = match self.reach {
            Reach::Nothing | Reach::Filtered(_) => true,
            Reach::Everything => took_one_tick,
            Reach::Exclusive => {
                // It flushed the world's queue, unless a bad parameter stopped it.
                self.auditor.state().stray_commands = strays_before && result.is_err();
                took_one_tick && !strays_before
            }
        };
        let blame = || self.blame(alone, Writer::System);
        // SAFETY: The executor still counts the system as running.
        unsafe { self.auditor.compare(world, &self.reach, blame) };
        result
    }

    fn apply_compared(&mut self, world: &mut World) {
        // The tick at which the system's own commands start to be applied.
        let start = Arc::new(OnceLock::new());
        let now = world.change_tick();
        if self.auditor.state().sync_point == Some((self.schedule, now)) {
            start.get_or_init(|| now);
        } else {
            // Bevy first applies whatever others left in the world's own queue, so
            // the comparison waits at the end of that queue.
            let (auditor, start) = (self.auditor.clone(), Arc::downgrade(&start));
            world.commands().queue(move |world: &mut World| {
                if let Some(start) = start.upgrade() {
                    auditor.compare_all(world, nobody);
                    start.get_or_init(|| world.change_tick());
                }
            });
        }

        // A command can queue others on the world and then run a schedule.
        let strays_before = self.auditor.state().note_strays(true);
        self.system.apply_deferred(world);

        let end = world.change_tick();
        let alone = start.get() == Some(&end);
        self.auditor
            .compare_all(world, || self.blame(alone, Writer::Commands));
        // Buffers other than `Commands` do not flush the world's queue.
        let flushed = start.get().is_some();
        let mut state = self.auditor.state();
        state.sync_point = flushed.then_some((self.schedule, end));
        state.stray_commands = strays_before && !flushed;
    }
}

/// Bevy's runners of frames, fixed steps and state transitions queue no commands.
fn only_runs_schedules(name: &str) -> bool {
    let name = name.trim_start_matches("Pipe(");
    ["bevy_app::", "bevy_time::", "bevy_state::"]
        .iter()
        .any(|path| name.starts_with(path))
}

impl System for Watched {
    type In = ();
    type Out = ();

    unsafe fn run_unsafe(
        &mut self,
        (): (),
        world: UnsafeWorldCell,
    ) -> Result<(), RunSystemError> {
        self.may_have_commands = self.system.has_deferred();
        // SAFETY: The caller grants the system's access, which for an exclusive
        // system is the whole world.
        unsafe {
            match self.reach {
                Reach::Nothing => self.system.run_unsafe((), world),
                Reach::Filtered(_) | Reach::Everything => self.run_compared(world),
                Reach::Exclusive => {
                    // Only an exclusive system can be about to run a new schedule.
                    install::watch_schedules(&self.auditor, world.world_mut());
                    if self.is_frame {
                        // Its `resource_scope` flushes the queue before any system runs.
                        self.auditor.state().stray_commands = false;
                    }
                    let result = self.run_compared(world);
                    if self.is_frame {
                        self.auditor.end_frame(world.world());
                    }
                    result
                }
            }
        }
    }

    fn apply_deferred(&mut self, world: &mut World) {
        if mem::take(&mut self.may_have_commands) {
            self.apply_compared(world);
        } else {
            self.system.apply_deferred(world);
        }
    }

    /// The system is initialised already, and may have state to keep.
    fn initialize(&mut self, _: &mut World) -> Access {
        self.access.clone()
    }

    fn name(&self) -> DebugName {
        self.system.name()
    }

    fn system_type(&self) -> TypeId {
        self.system.system_type()
    }

    fn flags(&self) -> SystemStateFlags {
        self.system.flags()
    }

    #[cfg(feature = "hotpatching")]
    fn refresh_hotpatch(&mut self) {
        self.system.refresh_hotpatch();
    }

    fn queue_deferred(&mut self, world: DeferredWorld) {
        self.system.queue_deferred(world);
    }

    fn check_change_tick(&mut self, check: CheckChangeTicks) {
        self.system.check_change_tick(check);
    }

    fn default_system_sets(&self) -> Vec<InternedSystemSet> {
        self.system.default_system_sets()
    }

    fn get_last_run(&self) -> Tick {
        self.system.get_last_run()
    }

    fn set_last_run(&mut self, last_run: Tick) {
        self.system.set_last_run(last_run);
    }
}
