//! Wraps the systems that could write, each time Bevy builds a schedule.

use std::{
    any::TypeId,
    collections::{HashMap, HashSet},
    fmt, iter,
    marker::PhantomData,
    mem,
    sync::{Arc, Mutex, PoisonError, Weak},
};

use bevy_ecs::{
    prelude::*,
    schedule::{
        FlattenedDependencies, InternedScheduleLabel, NodeId, ScheduleBuildError,
        ScheduleBuildPass, ScheduleCleanupPolicy, ScheduleGraph, SystemKey, SystemSetKey,
        SystemWithAccess, Systems, graph::DiGraph,
    },
};
use bevy_platform::hash::FixedHasher;
use indexmap::IndexSet;

use crate::{
    access::{self, Reach},
    auditor::Auditor,
    watched::Watched,
};

/// Knows which schedules have the build pass of one audited type.
pub struct Installer {
    add_pass: fn(&mut Schedule, Arc<Wrapper>),
    /// Weak, to notice a schedule that was replaced by another with its label.
    installed: Mutex<HashMap<InternedScheduleLabel, Weak<Wrapper>>>,
}

impl Installer {
    pub fn new<T: Component>() -> Self {
        Self {
            add_pass: |schedule, wrapper| {
                schedule.add_build_pass(Pass::<T> {
                    wrapper,
                    inspected: HashSet::new(),
                    audited: PhantomData,
                });
            },
            installed: Mutex::default(),
        }
    }
}

/// Adds the build pass to every schedule that lacks it.
pub fn watch_schedules(auditor: &Arc<Auditor>, world: &mut World) {
    let Some(mut schedules) = world.get_resource_mut::<Schedules>() else {
        return;
    };
    let installer = &auditor.installer;
    let mut installed = installer
        .installed
        .lock()
        .unwrap_or_else(PoisonError::into_inner);
    let mut already_built = Vec::new();
    for (_, schedule) in schedules.bypass_change_detection().iter_mut() {
        let known = installed.entry(schedule.label()).or_default();
        if known.strong_count() == 0 {
            let wrapper = Arc::new(Wrapper {
                auditor: auditor.clone(),
                schedule: schedule.label(),
            });
            *known = Arc::downgrade(&wrapper);
            (installer.add_pass)(schedule, wrapper);
            if !schedule.is_changed() && schedule.systems_len() > 0 {
                already_built.push(schedule.label());
            }
        }
    }
    drop(installed);
    for label in already_built {
        world.schedule_scope(label, rebuild);
    }
}

/// Only an edit makes Bevy build a schedule again. The edit is then undone, as even
/// an empty set can shuffle systems that have no order between them.
fn rebuild(world: &mut World, schedule: &mut Schedule) {
    #[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
    struct Empty;

    schedule
        .configure_sets(Empty)
        .remove_systems_in_set(Empty, world, ScheduleCleanupPolicy::RemoveSetAndSystems)
        .expect("a schedule that was built once builds with an empty set too");
}

struct Wrapper {
    auditor: Arc<Auditor>,
    schedule: InternedScheduleLabel,
}

impl Wrapper {
    fn wrap_if_it_can_write(&self, slot: &mut SystemWithAccess, world: &mut World) {
        if slot.system_type() == TypeId::of::<ApplyDeferred>() {
            return;
        }
        let (access, reach) = access::inspect(slot, self.auditor.component, world);
        if matches!(reach, Reach::Nothing) && !slot.has_deferred() {
            return;
        }
        let system = mem::replace(slot, SystemWithAccess::new(Box::new(ApplyDeferred)));
        let watched =
            Watched::new(system, (access, reach), self.schedule, self.auditor.clone());

        // The executor trusts the access stored beside a system, and only
        // `Systems::initialize` can store it.
        let mut scratch = Systems::default();
        let key = scratch.insert(Box::new(watched), Vec::new());
        scratch.initialize(world);
        mem::swap(slot, &mut scratch[key]);
    }
}

/// Generic because a schedule holds one pass of each type.
struct Pass<T> {
    wrapper: Arc<Wrapper>,
    inspected: HashSet<SystemKey>,
    audited: PhantomData<T>,
}

impl<T: Component> ScheduleBuildPass for Pass<T> {
    type EdgeOptions = ();

    fn build(
        &mut self,
        world: &mut World,
        graph: &mut ScheduleGraph,
        _: FlattenedDependencies,
    ) -> Result<(), ScheduleBuildError> {
        let keys: HashSet<_> = graph.systems.iter().map(|(key, ..)| key).collect();
        for &key in keys.difference(&self.inspected) {
            self.wrapper
                .wrap_if_it_can_write(&mut graph.systems[key], world);
        }
        self.inspected = keys;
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

impl<T> fmt::Debug for Pass<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(std::any::type_name::<Self>())
    }
}
