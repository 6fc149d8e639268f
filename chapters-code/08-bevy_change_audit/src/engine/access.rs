//! What a system may write.

use bevy_ecs::{
    archetype::Archetype,
    component::ComponentId,
    prelude::*,
    query::{AccessFilters, FilteredAccess, FilteredAccessSet},
    schedule::SystemWithAccess,
    system::SystemStateFlags,
};

/// What `System::initialize` returns.
#[cfg(feature = "bevy_0_19")]
pub type Access = FilteredAccessSet;
/// What `System::initialize` returns.
#[cfg(not(feature = "bevy_0_19"))]
pub type Access = bevy_ecs::system::SystemAccess;

/// The access of an initialised system, what that lets it write, and its flags.
#[cfg(feature = "bevy_0_19")]
pub fn inspect(
    system: &mut SystemWithAccess,
    world: &mut World,
) -> (Access, Reach, SystemStateFlags) {
    // Read once, because the executor must be told the same as `Reach` assumes.
    let flags = system.flags();
    if flags.contains(SystemStateFlags::EXCLUSIVE) {
        return (Access::new(), Reach::Exclusive, flags);
    }
    // The stored access is private. Initialising again keeps the system's state
    // and resets only its last run.
    let last_run = system.get_last_run();
    let access = system.initialize(world);
    system.set_last_run(last_run);
    let reach = Reach::shared(&access);
    (access, reach, flags)
}

/// The access of an initialised system, what that lets it write, and its flags.
#[cfg(not(feature = "bevy_0_19"))]
pub fn inspect(
    system: &mut SystemWithAccess,
    _: &mut World,
) -> (Access, Reach, SystemStateFlags) {
    let reach = match system.access() {
        Access::None => Reach::Filtered(Vec::new()),
        Access::Shared(access) => Reach::shared(access),
        Access::Exclusive => Reach::Exclusive,
    };
    (system.access().clone(), reach, system.flags())
}

/// Where a running system can write. No other system can read or write there meanwhile.
#[derive(Clone)]
pub enum Reach {
    /// Through these parameters.
    Filtered(Vec<FilteredAccess>),
    /// Perhaps through `DeferredWorld`, which also runs observers and leaves
    /// commands in the world's own queue.
    Everything,
    /// Through `&mut World`.
    Exclusive,
}

impl Reach {
    fn shared(access: &FilteredAccessSet) -> Self {
        let params = access.filtered_accesses().iter();
        let writers: Vec<_> = params.filter(|it| it.access().has_any_write()).collect();
        let is_unlimited = |param: &&FilteredAccess| {
            param.access().has_write_all()
                && param.filter_sets() == [AccessFilters::default()]
        };
        if writers.iter().any(is_unlimited) {
            Self::Everything
        } else {
            Self::Filtered(writers.into_iter().cloned().collect())
        }
    }

    pub fn is_whole_world(&self) -> bool {
        !matches!(self, Self::Filtered(_))
    }

    /// Every type that it can write, or `None` if the list has no end.
    pub fn components(&self) -> Option<Vec<ComponentId>> {
        let Self::Filtered(params) = self else {
            return None;
        };
        let mut components = Vec::new();
        for param in params {
            #[cfg(feature = "bevy_0_19")]
            let writes = param.access().try_writes().ok();
            #[cfg(not(feature = "bevy_0_19"))]
            let writes = param.access().writes().as_finite_set();
            components.extend(writes?.iter());
        }
        components.sort();
        components.dedup();
        Some(components)
    }

    pub fn includes(&self, component: ComponentId) -> bool {
        let Self::Filtered(params) = self else {
            return true;
        };
        params.iter().any(|it| it.access().has_write(component))
    }

    pub fn covers(&self, archetype: &Archetype, component: ComponentId) -> bool {
        let Self::Filtered(params) = self else {
            return true;
        };
        let passes = |filter: &AccessFilters| {
            filter.with().iter().all(|id| archetype.contains(id))
                && !filter.without().iter().any(|id| archetype.contains(id))
        };
        params.iter().any(|param| {
            param.access().has_write(component) && param.filter_sets().iter().any(passes)
        })
    }
}
