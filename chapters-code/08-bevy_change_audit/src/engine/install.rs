//! Wraps every system of a world, each time Bevy builds a schedule.

use std::{
    any::TypeId,
    collections::HashSet,
    fmt, iter, mem,
    sync::{Arc, Mutex, Weak},
};

use bevy_ecs::{
    prelude::*,
    schedule::{
        FlattenedDependencies, InternedScheduleLabel, NodeId, ScheduleBuildError,
        ScheduleBuildPass, ScheduleGraph, SystemKey, SystemSetKey, SystemWithAccess,
        Systems, graph::DiGraph,
    },
    system::ScheduleSystem,
    world::WorldId,
};
use bevy_platform::{collections::HashMap, hash::FixedHasher};
use indexmap::IndexSet;

use crate::lock;

/// Puts a wrapper round the systems of one world.
pub trait Wrap: Send + Sync + 'static {
    /// `system` is initialised, and `world` is the installer's own.
    fn wrap(
        self: Arc<Self>,
        system: SystemWithAccess,
        schedule: InternedScheduleLabel,
        world: &mut World,
    ) -> ScheduleSystem;
}

/// Knows which schedules of one world have the build pass.
pub struct Installer {
    pub world: WorldId,
    /// Weak, to notice a schedule that was replaced by another with its label.
    installed: Mutex<HashMap<InternedScheduleLabel, Weak<InternedScheduleLabel>>>,
}

impl Installer {
    pub fn new(world: &World) -> Self {
        Self {
            world: world.id(),
            installed: Mutex::default(),
        }
    }

    /// Adds the build pass to every schedule that lacks it.
    pub fn install(&self, wrapper: &Arc<impl Wrap>, world: &mut World) {
        let Some(mut schedules) = world.get_resource_mut::<Schedules>() else {
            return;
        };
        let mut already_built = Vec::new();
        let mut installed = lock(&self.installed);
        for (_, schedule) in schedules.bypass_change_detection().iter_mut() {
            let known = installed.entry(schedule.label()).or_default();
            if known.strong_count() > 0 {
                continue;
            }
            let pass = Pass {
                wrapper: wrapper.clone(),
                world: self.world,
                schedule: Arc::new(schedule.label()),
                wrapped: HashSet::new(),
                order_to_keep: Vec::new(),
            };
            *known = Arc::downgrade(&pass.schedule);
            if !schedule.is_changed() && schedule.systems_len() > 0 {
                already_built.push(pass);
            } else {
                schedule.add_build_pass(pass);
            }
        }
        drop(installed);
        for pass in already_built {
            let _ = world.try_schedule_scope(*pass.schedule, |world, schedule| {
                rebuild(schedule, pass, world);
            });
        }
    }
}

/// Only an edit makes Bevy build a schedule again, and each build shuffles the systems
/// that have no order between them. So this build is held to the order of the last.
fn rebuild(schedule: &mut Schedule, mut pass: Pass, world: &mut World) {
    #[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
    struct Edit;

    const BUILDS: &str = "a schedule that was built once builds again";
    schedule.initialize(world).expect(BUILDS);
    pass.order_to_keep = schedule.systems().expect(BUILDS).map(|it| it.0).collect();
    schedule.add_build_pass(pass).configure_sets(Edit);
    schedule.initialize(world).expect(BUILDS);
}

struct Pass {
    wrapper: Arc<dyn Wrap>,
    world: WorldId,
    schedule: Arc<InternedScheduleLabel>,
    wrapped: HashSet<SystemKey>,
    order_to_keep: Vec<SystemKey>,
}

impl Pass {
    fn wrap(&self, slot: &mut SystemWithAccess, world: &mut World) {
        if slot.system_type() == TypeId::of::<ApplyDeferred>() {
            return;
        }
        let system = mem::replace(slot, SystemWithAccess::new(Box::new(ApplyDeferred)));
        let wrapped = self.wrapper.clone().wrap(system, *self.schedule, world);

        // The executor trusts the access stored beside a system, and only
        // `Systems::initialize` can store it.
        let mut scratch = Systems::default();
        let key = scratch.insert(wrapped, Vec::new());
        scratch.initialize(world);
        mem::swap(slot, &mut scratch[key]);
    }
}

impl ScheduleBuildPass for Pass {
    type EdgeOptions = ();

    fn build(
        &mut self,
        world: &mut World,
        graph: &mut ScheduleGraph,
        mut dependencies: FlattenedDependencies,
    ) -> Result<(), ScheduleBuildError> {
        // A schedule can be carried to another world, where the audit has no business.
        if world.id() != self.world {
            return Ok(());
        }
        let keys: Vec<_> = graph.systems.iter().map(|(key, ..)| key).collect();
        for &key in keys.iter().filter(|key| !self.wrapped.contains(key)) {
            self.wrap(&mut graph.systems[key], world);
        }
        self.wrapped = keys.into_iter().collect();

        let order = mem::take(&mut self.order_to_keep);
        if !order.is_empty() {
            for (from, to) in dependencies.all_edges().collect::<Vec<_>>() {
                dependencies.remove_edge(from, to);
            }
            for pair in order.windows(2) {
                dependencies.add_edge(pair[0], pair[1]);
            }
        }
        Ok(())
    }

    fn add_dependency(&mut self, _: NodeId, _: NodeId, _: Option<&()>) {}

    fn collapse_set(
        &mut self,
        _: SystemSetKey,
        _: &IndexSet<SystemKey, FixedHasher>,
        _: &DiGraph<NodeId>,
    ) -> impl Iterator<Item = (NodeId, NodeId)> {
        iter::empty()
    }
}

impl fmt::Debug for Pass {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(std::any::type_name::<Self>())
    }
}
