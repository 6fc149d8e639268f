//! Safe access to the values and ticks that one step may write.
//!
//! Making a [`View`] is the one unsafe act. Whatever it hands out has been checked
//! against its reach, and against the type that the world has on record.

#![expect(unsafe_code, reason = "reads columns while other systems run")]

mod column;
mod slot;

use bevy_ecs::{
    archetype::{Archetype, Archetypes},
    change_detection::Tick,
    component::{ComponentId, Components, StorageType},
    prelude::*,
    world::unsafe_world_cell::UnsafeWorldCell,
};

use self::slot::{STORED, Store};
pub use self::{
    column::{Column, Ticks},
    slot::Slot,
};
use super::access::Reach;

#[derive(Clone, Copy)]
pub struct View<'w> {
    world: UnsafeWorldCell<'w>,
    reach: &'w Reach,
    /// Keeps the view on one thread, as it can write ticks through `&self`.
    _not_send: std::marker::PhantomData<*const ()>,
}

impl<'w> View<'w> {
    /// # Safety
    ///
    /// For as long as the view lives, nothing else may use what is within `reach`,
    /// or change the structure of `world`.
    pub unsafe fn new(world: UnsafeWorldCell<'w>, reach: &'w Reach) -> Self {
        Self {
            world,
            reach,
            _not_send: std::marker::PhantomData,
        }
    }

    pub fn whole(world: &'w mut World) -> Self {
        // SAFETY: `&mut World` shuts out everything else.
        unsafe { Self::new(world.as_unsafe_world_cell(), &Reach::Exclusive) }
    }

    pub fn now(self) -> Tick {
        self.world.change_tick()
    }

    pub fn archetypes(self) -> &'w Archetypes {
        self.world.archetypes()
    }

    pub fn components(self) -> &'w Components {
        self.world.components()
    }

    /// Every column of this type that is within reach and has a row.
    pub fn columns(self, component: ComponentId) -> impl Iterator<Item = Column<'w>> {
        let archetypes = self.archetypes();
        let holders = archetypes.component_index().get(&component).into_iter();
        holders
            .flat_map(|holders| holders.keys())
            .filter_map(move |&id| self.column(&archetypes[id], component))
    }

    /// Every column of any other type that is within reach and has a row.
    pub fn all_columns_but(
        self,
        skipped: ComponentId,
    ) -> impl Iterator<Item = Column<'w>> {
        let archetypes = self.archetypes().iter().filter(|it| !it.is_empty());
        archetypes.flat_map(move |archetype| {
            let components = archetype.iter_components().filter(move |&id| id != skipped);
            components.filter_map(move |component| self.column(archetype, component))
        })
    }

    /// The value of one entity, if it has one within reach.
    pub fn slot(self, entity: Entity, component: ComponentId) -> Option<Slot<'w>> {
        let location = self.world.get_entity(entity).ok()?.location();
        let archetype = &self.archetypes()[location.archetype_id];
        let column = self.column(archetype, component)?;
        Some(column.slot(&column.rows[location.archetype_row.index()]))
    }

    /// Private, because `archetype` must be one of this world's.
    fn column(
        self,
        archetype: &'w Archetype,
        component: ComponentId,
    ) -> Option<Column<'w>> {
        if archetype.is_empty() || !self.reach.covers(archetype, component) {
            return None;
        }
        // SAFETY: The column touches only this component, in this archetype's rows.
        let storages = unsafe { self.world.storages() };
        let store = match archetype.get_storage_type(component)? {
            StorageType::Table => {
                let table = &storages.tables[archetype.table_id()];
                let column = table.get_column(component).expect(STORED);
                let len = table.entity_count() as usize;
                // SAFETY: A column is as long as its table.
                unsafe {
                    Store::Table {
                        column,
                        added: column.get_added_ticks_slice(len),
                        changed: column.get_changed_ticks_slice(len),
                    }
                }
            }
            StorageType::SparseSet => {
                Store::Sparse(storages.sparse_sets.get(component).expect(STORED))
            }
        };
        Some(Column {
            component,
            archetype,
            info: self.components().get_info(component)?,
            rows: archetype.entities(),
            store,
        })
    }
}
