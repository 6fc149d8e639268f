//! What a system may write. Only here do the Bevy versions differ.

use bevy_ecs::{
    archetype::Archetype,
    component::ComponentId,
    prelude::*,
    query::{AccessFilters, FilteredAccessSet},
    schedule::SystemWithAccess,
};

/// What `System::initialize` returns.
#[cfg(feature = "bevy_0_19")]
pub type Access = FilteredAccessSet;
/// What `System::initialize` returns.
#[cfg(not(feature = "bevy_0_19"))]
pub type Access = bevy_ecs::system::SystemAccess;

/// The access of an initialised system, and what it means for `component`.
#[cfg(feature = "bevy_0_19")]
pub fn inspect(
    system: &mut SystemWithAccess,
    component: ComponentId,
    world: &mut World,
) -> (Access, Reach) {
    if system.is_exclusive() {
        return (Access::new(), Reach::Exclusive);
    }
    // The stored access is private. Initialising again keeps the system's state
    // and resets only its last run.
    let last_run = system.get_last_run();
    let access = system.initialize(world);
    system.set_last_run(last_run);
    let reach = Reach::shared(&access, component);
    (access, reach)
}

/// The access of an initialised system, and what it means for `component`.
#[cfg(not(feature = "bevy_0_19"))]
pub fn inspect(
    system: &mut SystemWithAccess,
    component: ComponentId,
    _: &mut World,
) -> (Access, Reach) {
    let reach = match system.access() {
        Access::None => Reach::Nothing,
        Access::Shared(access) => Reach::shared(access, component),
        Access::Exclusive => Reach::Exclusive,
    };
    (system.access().clone(), reach)
}

/// Where a running system can write to one type of component.
pub enum Reach {
    Nothing,
    /// In the archetypes that pass one of these filters. No other system can touch
    /// the component there while this one runs.
    Filtered(Vec<AccessFilters>),
    /// Perhaps through `DeferredWorld`, which also runs observers and leaves
    /// commands in the world's own queue.
    Everything,
    /// Through `&mut World`.
    Exclusive,
}

impl Reach {
    fn shared(access: &FilteredAccessSet, component: ComponentId) -> Self {
        let mut filters = Vec::new();
        for param in access.filtered_accesses() {
            if param.access().has_write(component) {
                let unfiltered = param.filter_sets() == [AccessFilters::default()];
                if unfiltered && param.access().has_write_all() {
                    return Self::Everything;
                }
                filters.extend_from_slice(param.filter_sets());
            }
        }
        if filters.is_empty() {
            Self::Nothing
        } else {
            Self::Filtered(filters)
        }
    }

    pub fn covers(&self, archetype: &Archetype) -> bool {
        match self {
            Self::Nothing => false,
            Self::Filtered(filters) => filters.iter().any(|filter| {
                filter.with().iter().all(|id| archetype.contains(id))
                    && !filter.without().iter().any(|id| archetype.contains(id))
            }),
            Self::Everything | Self::Exclusive => true,
        }
    }
}
