//! A system with a look at the world before and after each of its steps.
//!
//! The wrapper declares the same access as the system and takes no tick of its own,
//! so the schedule runs as it would without it.

#![expect(unsafe_code, reason = "`System::run_unsafe` is unsafe")]

use std::{
    any::TypeId,
    mem,
    sync::{Arc, Mutex, atomic::Ordering::Relaxed},
};

use bevy_app::Main;
use bevy_ecs::{
    change_detection::{CheckChangeTicks, Tick},
    prelude::*,
    schedule::{InternedScheduleLabel, InternedSystemSet, SystemWithAccess},
    system::{RunSystemError, ScheduleSystem, SystemStateFlags},
    world::{DeferredWorld, unsafe_world_cell::UnsafeWorldCell},
};
use bevy_utils::prelude::DebugName;

use super::{auditor::Auditor, step::Step};
use crate::{
    engine::{
        access::{self, Access, Reach},
        install::Wrap,
        view::View,
    },
    lock,
    pricing::clock::{Place, Stopwatch},
    report::names::is_bevys,
    watch::Role,
};

struct Watched {
    system: SystemWithAccess,
    /// What the executor was told. `reach` rests on both, so neither may change.
    access: Access,
    flags: SystemStateFlags,
    reach: Reach,
    /// The executor asks for it on every run.
    system_type: TypeId,
    auditor: Arc<Auditor>,
    schedule: InternedScheduleLabel,
    run: Step,
    commands: Option<Arc<Mutex<Step>>>,
    /// Only for Bevy's `run_main`: the step from its end to its next start.
    between_frames: Option<Step>,
    has_just_run: bool,
    /// The last frame that this system's buffers were applied in.
    applied_in: u64,
    stopwatch: Option<Arc<Stopwatch>>,
}

impl Wrap for Auditor {
    fn wrap(
        self: Arc<Self>,
        mut system: SystemWithAccess,
        schedule: InternedScheduleLabel,
        world: &mut World,
    ) -> ScheduleSystem {
        let (access, reach, flags) = access::inspect(&mut system, world);
        let name: Arc<str> = system.name().to_string().into();
        lock(&self.ledger).system_names.add(&name);
        let role = role(&system, &name, &reach);
        let run = Step::new(self.clone(), name, schedule, role, reach.clone());
        let has_commands = flags.contains(SystemStateFlags::DEFERRED);
        Box::new(Watched {
            commands: has_commands.then(|| Arc::new(Mutex::new(run.commands()))),
            between_frames: (role == Role::Frame)
                .then(|| run.sibling(Role::BetweenFrames)),
            system_type: system.system_type(),
            system,
            access,
            flags,
            reach,
            auditor: self,
            schedule,
            run,
            has_just_run: false,
            applied_in: 0,
            stopwatch: None,
        })
    }
}

fn role(system: &SystemWithAccess, name: &str, reach: &Reach) -> Role {
    const RUNNERS: [&str; 3] = ["bevy_app::", "bevy_time::", "bevy_state::"];
    let run_main = IntoSystem::<(), (), _>::into_system(Main::run_main);
    let is_runner = |path| name.trim_start_matches("Pipe(").starts_with(path);
    match reach {
        _ if !is_bevys(name) => Role::Game,
        Reach::Exclusive if system.system_type() == run_main.system_type() => Role::Frame,
        Reach::Exclusive if RUNNERS.into_iter().any(is_runner) => Role::Runner,
        _ => Role::Bevy,
    }
}

impl Watched {
    fn is_in_update_schedule(&self) -> bool {
        *lock(&self.auditor.update_schedule) == Some(self.schedule)
    }

    /// Only in an audit that is priced.
    fn stopwatch(&mut self) -> Option<Arc<Stopwatch>> {
        let clock = self.auditor.clock.get()?;
        if self.stopwatch.is_none() {
            let place = match self.auditor.pricer.get() {
                None => Place::SubApp,
                Some(_) if self.is_in_update_schedule() => Place::Frame,
                Some(_) => Place::MainWorld,
            };
            self.stopwatch = Some(clock.stopwatch(self.system.name().to_string(), place));
        }
        self.stopwatch.clone()
    }

    /// Runs `part`, on the stopwatch if there is one.
    fn timed<T>(
        &mut self,
        is_exclusive: bool,
        part: impl FnOnce(&mut SystemWithAccess) -> T,
    ) -> T {
        let Some(stopwatch) = self.stopwatch() else {
            return part(&mut self.system);
        };
        let begun = self.auditor.systems_begun.fetch_add(1, Relaxed) + 1;
        let output = stopwatch.time(|| part(&mut self.system));
        if is_exclusive && self.auditor.systems_begun.load(Relaxed) != begun {
            stopwatch.set_encloses();
        }
        output
    }

    /// Bevy has no hook for the end of a frame, but it applies buffers at the end of
    /// the update schedule. The first system to get there in each run of it counts.
    fn end_frame_if_first(&mut self, world: &mut World) {
        let frame = self.auditor.frame();
        if self.applied_in == frame || frame == 1 {
            self.auditor.end_frame(world);
        }
        self.applied_in = self.auditor.frame();
    }
}

impl System for Watched {
    type In = ();
    type Out = ();

    unsafe fn run_unsafe(
        &mut self,
        (): (),
        world: UnsafeWorldCell,
    ) -> Result<(), RunSystemError> {
        // SAFETY: The caller grants the wrapper's access, which is the system's.
        let run = |system: &mut SystemWithAccess| unsafe { system.run_unsafe((), world) };
        // An exclusive system can run on any world, where the audit's ids mean nothing.
        if world.id() != self.auditor.installer.world {
            return run(&mut self.system);
        }
        let is_exclusive = matches!(self.reach, Reach::Exclusive);
        if is_exclusive {
            // SAFETY: The caller grants an exclusive system the whole world.
            let world = unsafe { world.world_mut() };
            // Only such a system can be about to run a new schedule.
            self.auditor.installer.install(&self.auditor, world);
            if let Some(between) =
                self.between_frames.as_mut().filter(|_| self.applied_in > 0)
            {
                between.end(View::whole(world), None);
            }
        }

        // SAFETY: The system may write everywhere within its reach, so no other system
        // is using it. The view is gone before the system starts.
        self.run.begin(unsafe { View::new(world, &self.reach) });
        let result = self.timed(is_exclusive, run);
        // SAFETY: As above, for the executor still counts the system as running.
        let view = unsafe { View::new(world, &self.reach) };
        self.run.end_run(view, result.is_ok());
        self.has_just_run = true;
        result
    }

    fn apply_deferred(&mut self, world: &mut World) {
        if !mem::take(&mut self.has_just_run)
            || world.id() != self.auditor.installer.world
        {
            return self.system.apply_deferred(world);
        }
        match self.commands.clone() {
            Some(step) => Step::apply_commands(&step, world, |world| {
                self.timed(true, |system| system.apply_deferred(world));
            }),
            None => self.system.apply_deferred(world),
        }
        if self.is_in_update_schedule() {
            self.end_frame_if_first(world);
            if let Some(between) = &mut self.between_frames {
                between.begin(View::whole(world));
            }
        }
    }

    /// In its own world the system is initialised already, and may have state to keep.
    fn initialize(&mut self, world: &mut World) -> Access {
        assert!(
            world.id() == self.auditor.installer.world,
            "`{}` is audited in one world, and cannot be initialised in another",
            self.name()
        );
        self.access.clone()
    }

    fn name(&self) -> DebugName {
        self.system.name()
    }

    fn system_type(&self) -> TypeId {
        self.system_type
    }

    fn flags(&self) -> SystemStateFlags {
        self.flags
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
