//! Makes [`Scan`] a system parameter, with the access of the query that it holds.

#[cfg(feature = "ecs_0_19")]
use bevy_ecs::query::FilteredAccessSet as SystemAccess;
#[cfg(not(feature = "ecs_0_19"))]
use bevy_ecs::system::SystemAccess;
use bevy_ecs::{
    change_detection::Tick,
    prelude::*,
    query::{FilteredAccessSet, QueryData, ReadOnlyQueryData},
    system::{ReadOnlySystemParam, SystemMeta, SystemParam, SystemParamValidationError},
    world::unsafe_world_cell::UnsafeWorldCell,
};

use crate::{fetch::Claim, filter::ScanFilter, scan::Scan, sources::Sources};

/// What a [`Scan`] keeps between runs.
pub struct ScanState<D: QueryData, F: ScanFilter> {
    query: QueryState<D, F>,
    // A fetch needs these two, and the query's own are private.
    data: D::State,
    filter: F::State,
    sources: Sources,
}

impl<D: QueryData, F: ScanFilter> ScanState<D, F> {
    /// Whether the nested queries in `data` and `filter` match those in `query`. Each
    /// took the world's default filters as they were when it was made.
    fn has_one_access(&self, world: UnsafeWorldCell) -> bool {
        let mut declared = FilteredAccessSet::new();
        self.query.init_access(None, &mut declared, world);
        let mut used = FilteredAccessSet::new();
        used.add(self.query.component_access().clone());
        D::init_nested_access(&self.data, None, &mut used, world);
        F::init_nested_access(&self.filter, None, &mut used, world);
        used == declared
    }
}

// SAFETY: `init_access` declares the query's access, and `get_param` uses no other.
unsafe impl<D: QueryData + 'static, F: ScanFilter + 'static> SystemParam
    for Scan<'_, '_, D, F>
{
    type State = ScanState<D, F>;
    type Item<'w, 's> = Scan<'w, 's, D, F>;

    fn init_state(world: &mut World) -> Self::State {
        let query = <Query<D, F>>::init_state(world);
        // A transmuted query is dense if its original is, and will say so.
        let entities = query.transmute::<Entity>(&*world);
        let is_dense = entities.query_manual(world).contiguous_iter().is_ok();
        ScanState {
            query,
            data: D::init_state(world),
            filter: F::init_state(world),
            sources: Sources::new(is_dense),
        }
    }

    fn init_access(
        state: &Self::State,
        system_meta: &mut SystemMeta,
        access: &mut SystemAccess,
        world: &mut World,
    ) {
        <Query<D, F>>::init_access(&state.query, system_meta, access, world);
        assert!(
            state.has_one_access(world.into()),
            "`DefaultQueryFilters` changed while a `Scan` was being set up. \
             Register disabling components before you add systems"
        );
    }

    #[inline]
    unsafe fn get_param<'w, 's>(
        state: &'s mut Self::State,
        system_meta: &SystemMeta,
        world: UnsafeWorldCell<'w>,
        this_run: Tick,
    ) -> Result<Self::Item<'w, 's>, SystemParamValidationError> {
        let ScanState {
            query,
            data,
            filter,
            sources,
        } = state;
        // This panics if the state is from another world.
        query.update_archetypes_unsafe_world_cell(world);
        D::update_archetypes(data, world);
        F::update_archetypes(filter, world);
        sources.update(query, filter, world.archetypes());

        let last_run = system_meta.get_last_run();
        // SAFETY: The caller grants the access that `init_access` declared. The query
        // and the claim share it, and `Scan` lends one for writing only when it lends
        // nothing else.
        unsafe {
            Ok(Scan::new(
                query.query_unchecked_manual_with_ticks(world, last_run, this_run),
                Claim::new(world, data, filter, sources, last_run, this_run),
            ))
        }
    }
}

// SAFETY: The data is read-only, and so is every filter.
unsafe impl<D: ReadOnlyQueryData + 'static, F: ScanFilter + 'static> ReadOnlySystemParam
    for Scan<'_, '_, D, F>
{
}
