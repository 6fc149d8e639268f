//! What the wrapped systems of one world share.

use std::sync::{
    Arc, Mutex, OnceLock,
    atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
};

use bevy_app::AppExit;
use bevy_ecs::{
    change_detection::Tick, component::ComponentId, prelude::*,
    schedule::InternedScheduleLabel,
};

use crate::{
    engine::install::Installer,
    lock,
    pricing::{Pricer, clock::Clock},
    report::{
        finding::Writer,
        ledger::{Blame, Ledger},
    },
    sampled::pace::LONGEST_REST,
    watch::Watcher,
};

pub struct Auditor {
    pub installer: Installer,
    pub ledger: Arc<Mutex<Ledger>>,
    /// The schedule of which one run is one frame.
    pub update_schedule: Mutex<Option<InternedScheduleLabel>>,
    pub pricer: OnceLock<Pricer>,
    /// Set in a sub-app too, whose systems a fault in the main world can wake.
    pub clock: OnceLock<Arc<Clock>>,
    pub flow: Mutex<Flow>,
    /// Counts the systems that have begun, to tell which of them run others.
    pub systems_begun: AtomicU64,
    frames: AtomicU64,
    watchers: Mutex<Vec<Arc<dyn Watcher>>>,
    watcher_count: AtomicUsize,
    types_named: AtomicUsize,
}

/// Where the frame has got to.
#[derive(Default)]
pub struct Flow {
    /// The sync point whose commands were the last thing looked at.
    pub sync_point: Option<(InternedScheduleLabel, Tick)>,
    /// There may be commands in the world's own queue. The next step that flushes it
    /// would apply them as if they were its own.
    pub stray_commands: bool,
    /// The steps that are under way and could be running a schedule, outermost first.
    pub enclosing: Vec<Enclosing>,
}

pub struct Enclosing {
    pub system: Arc<str>,
    pub schedule: InternedScheduleLabel,
    pub marked_inside: Vec<ComponentId>,
}

impl Auditor {
    pub fn new(world: &World, ledger: Arc<Mutex<Ledger>>) -> Self {
        Self {
            installer: Installer::new(world),
            ledger,
            update_schedule: Mutex::default(),
            pricer: OnceLock::new(),
            clock: OnceLock::new(),
            flow: Mutex::new(Flow {
                stray_commands: true,
                ..Flow::default()
            }),
            systems_begun: AtomicU64::new(0),
            frames: AtomicU64::new(0),
            watchers: Mutex::default(),
            watcher_count: AtomicUsize::new(0),
            types_named: AtomicUsize::new(0),
        }
    }

    pub fn add_watcher(&self, watcher: Arc<dyn Watcher>) {
        lock(&self.watchers).push(watcher);
        self.watcher_count.fetch_add(1, Relaxed);
    }

    /// The watchers after the first `known`. A plugin can join a running app.
    pub fn watchers_from(&self, known: usize) -> Vec<Arc<dyn Watcher>> {
        if self.watcher_count.load(Relaxed) == known {
            return Vec::new();
        }
        lock(&self.watchers)[known..].to_vec()
    }

    /// The present frame, from 1.
    pub fn frame(&self) -> u64 {
        self.frames.load(Relaxed) + 1
    }

    /// For whatever happened between two steps. The step around them is the only lead.
    pub fn nobody(&self) -> Blame {
        let flow = lock(&self.flow);
        let around = flow.enclosing.last();
        Blame {
            writer: Writer::Unknown {
                during: around.map(|it| it.system.to_string()),
            },
            schedule: around.map(|it| it.schedule),
        }
    }

    pub fn end_frame(&self, world: &World) {
        for watcher in self.watchers_from(0) {
            watcher.end_frame(world, &self.ledger);
        }
        let frame = self.frames.fetch_add(1, Relaxed) + 1;
        *lock(&self.flow) = Flow {
            stray_commands: true,
            ..Flow::default()
        };

        let ledger = &mut *lock(&self.ledger);
        let types = world.components();
        for index in self.types_named.swap(types.len(), Relaxed)..types.len() {
            if let Some(name) = types.get_name(ComponentId::new(index)) {
                ledger.type_names.add(&name);
            }
        }
        let pricer = self.pricer.get();
        if let Some(through) = &mut ledger.sampled_through
            && !pricer.is_some_and(Pricer::is_timing)
        {
            // Rests run out during a pause, so every step is sampled straight after it.
            *through = frame.saturating_sub(LONGEST_REST + 1);
        }
        let exits = world.get_resource::<Messages<AppExit>>();
        ledger.end_frame(exits.is_some_and(|exits| !exits.is_empty()));
        if let Some(pricer) = pricer {
            pricer.end_frame(ledger);
        }
    }
}
