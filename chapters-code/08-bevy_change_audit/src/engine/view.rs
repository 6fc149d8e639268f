//! Safe access to the values and ticks that one step may write.
//!
//! Making a [`View`] is the one unsafe act. Whatever it hands out has been checked
//! against its reach, and against the type that the world has on record.

#![expect(unsafe_code, reason = "reads columns while other systems run")]

use std::{any::TypeId, cell::UnsafeCell, panic::Location};

use bevy_ecs::{
    archetype::{Archetype, ArchetypeEntity, Archetypes},
    change_detection::Tick,
    component::{ComponentId, ComponentInfo, Components, StorageType},
    prelude::*,
    ptr::Ptr,
    storage::{self, ComponentSparseSet},
    world::unsafe_world_cell::UnsafeWorldCell,
};
use bevy_reflect::{Reflect, ReflectFromPtr};

use super::access::Reach;

const STORED: &str = "the archetype has the component";

/// The ticks from `first` to `last`, both included.
#[derive(Clone, Copy)]
pub struct Ticks {
    pub first: Tick,
    pub last: Tick,
}

impl Ticks {
    #[inline]
    pub fn contain(self, tick: Tick) -> bool {
        let first = self.first.get();
        tick.get().wrapping_sub(first) <= self.last.get().wrapping_sub(first)
    }
}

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

/// One type of component, in the rows of one archetype.
#[derive(Clone, Copy)]
pub struct Column<'w> {
    component: ComponentId,
    archetype: &'w Archetype,
    info: &'w ComponentInfo,
    rows: &'w [ArchetypeEntity],
    store: Store<'w>,
}

type TickColumn<'w> = &'w [UnsafeCell<Tick>];

#[derive(Clone, Copy)]
enum Store<'w> {
    /// Other archetypes may share the table, and their rows may be out of reach.
    Table {
        column: &'w storage::Column,
        added: TickColumn<'w>,
        changed: TickColumn<'w>,
    },
    Sparse(&'w ComponentSparseSet),
}

impl<'w> Column<'w> {
    pub fn component(self) -> ComponentId {
        self.component
    }

    pub fn archetype(self) -> &'w Archetype {
        self.archetype
    }

    #[inline]
    pub fn slots(self) -> impl Iterator<Item = Slot<'w>> {
        self.rows.iter().map(move |row| self.slot(row))
    }

    /// The slots of the entities that pass `test`. It touches no other row's data.
    pub fn slots_where(
        self,
        test: impl Fn(Entity) -> bool,
    ) -> impl Iterator<Item = Slot<'w>> {
        let rows = self.rows.iter().filter(move |row| test(row.id()));
        rows.map(move |row| self.slot(row))
    }

    /// Visits each row's slot and value, beside that row's item of `items`.
    ///
    /// # Panics
    ///
    /// If the column holds another type.
    #[inline]
    pub fn try_zip<T: 'static, Item, E>(
        self,
        items: impl Iterator<Item = Item>,
        mut visit: impl FnMut(Slot<'w>, &'w T, Item) -> Result<(), E>,
    ) -> Result<(), E> {
        assert_eq!(self.info.type_id(), Some(TypeId::of::<T>()));
        let mut rows = self.rows.iter().zip(items);
        // A loop for each kind of storage, so that the choice is not made on every row.
        match self.store {
            Store::Table { column, added, .. } => {
                // SAFETY: The type was just checked, and a column's slices are equally long.
                let values = unsafe { column.get_data_slice::<T>(added.len()) };
                rows.try_for_each(|(row, item)| {
                    // SAFETY: The row is one of this archetype's, so it is within reach.
                    let value = unsafe { &*values[row.table_row().index()].get() };
                    visit(self.slot(row), value, item)
                })
            }
            Store::Sparse(_) => rows.try_for_each(|(row, item)| {
                let slot = self.slot(row);
                // SAFETY: The type was just checked.
                visit(slot, unsafe { slot.value.deref() }, item)
            }),
        }
    }

    /// How many rows were last marked, or added, within `ticks`.
    pub fn count_stamped(self, ticks: Ticks) -> usize {
        self.count(ticks, |_, changed| changed, Slot::changed)
    }

    /// How many rows were added within `ticks`.
    pub fn count_added(self, ticks: Ticks) -> usize {
        self.count(ticks, |added, _| added, Slot::added)
    }

    fn count(
        self,
        ticks: Ticks,
        of_table: impl Fn(TickColumn<'w>, TickColumn<'w>) -> TickColumn<'w>,
        of_slot: impl Fn(&Slot<'w>) -> Tick,
    ) -> usize {
        match self.store {
            Store::Table { added, changed, .. } if added.len() == self.rows.len() => {
                // SAFETY: The archetype fills the table, so every row is within reach.
                let read = |tick: &UnsafeCell<Tick>| unsafe { *tick.get() };
                let column = of_table(added, changed).iter().map(read);
                // Sums of 32-bit flags, which the compiler vectorises. Most steps have
                // one tick, and testing for that takes half the instructions.
                let count = if ticks.first == ticks.last {
                    column
                        .map(|tick| u32::from(tick == ticks.first))
                        .fold(0, u32::wrapping_add)
                } else {
                    column
                        .map(|tick| u32::from(ticks.contain(tick)))
                        .fold(0, u32::wrapping_add)
                };
                count as usize
            }
            _ => self.slots().filter(|it| ticks.contain(of_slot(it))).count(),
        }
    }

    /// Private, because `row` must be one of `self.rows`.
    #[inline(always)]
    fn slot(self, row: &ArchetypeEntity) -> Slot<'w> {
        let (value, added, changed) = match self.store {
            Store::Table {
                column,
                added,
                changed,
            } => {
                let index = row.table_row().index();
                let (added, changed) = (&added[index], &changed[index]);
                // SAFETY: The row is in bounds, or the line above would have panicked.
                let value = unsafe { column.get_data_unchecked(row.table_row()) };
                (value, added, changed)
            }
            Store::Sparse(set) => {
                let (value, ticks) = set.get_with_ticks(row.id()).expect(STORED);
                (value, ticks.added, ticks.changed)
            }
        };
        Slot {
            entity: row.id(),
            table_row: row.table_row(),
            info: self.info,
            store: self.store,
            value,
            added,
            changed,
        }
    }
}

/// One value, and its ticks.
#[derive(Clone, Copy)]
pub struct Slot<'w> {
    entity: Entity,
    table_row: storage::TableRow,
    info: &'w ComponentInfo,
    store: Store<'w>,
    value: Ptr<'w>,
    added: &'w UnsafeCell<Tick>,
    changed: &'w UnsafeCell<Tick>,
}

impl<'w> Slot<'w> {
    #[inline]
    pub fn entity(&self) -> Entity {
        self.entity
    }

    #[inline]
    pub fn added(&self) -> Tick {
        // SAFETY: The slot is within the view's reach.
        unsafe { *self.added.get() }
    }

    #[inline]
    pub fn changed(&self) -> Tick {
        // SAFETY: The slot is within the view's reach.
        unsafe { *self.changed.get() }
    }

    /// Withdraws a mark.
    #[inline]
    pub fn put_back(&self, changed: Tick) {
        // SAFETY: The slot is within the view's reach, and ticks are only ever copied out.
        unsafe { *self.changed.get() = changed };
    }

    /// The line that last marked the value, with Bevy's `track_location`.
    #[inline]
    pub fn changed_by(&self) -> Option<&'static Location<'static>> {
        // SAFETY: The slot is within the view's reach, and its row is in bounds.
        unsafe {
            let cell = match self.store {
                Store::Table { column, .. } => column
                    .get_changed_by_unchecked(self.table_row)
                    .into_option()?,
                Store::Sparse(set) => set.get_changed_by(self.entity).into_option()??,
            };
            Some(*cell.get())
        }
    }

    /// `None` if `cast` is for another type. Safe code can register any.
    pub fn reflect(&self, cast: &ReflectFromPtr) -> Option<&'w dyn Reflect> {
        // SAFETY: `cast` was made for the type of this value.
        (self.info.type_id() == Some(cast.type_id())).then(|| unsafe {
            #[cfg(feature = "bevy_0_19")]
            return cast.as_reflect(self.value);
            #[cfg(not(feature = "bevy_0_19"))]
            return cast.ptr_as_reflect(self.value);
        })
    }
}
