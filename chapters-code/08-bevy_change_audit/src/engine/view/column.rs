//! Reads and counts the rows of one column. Only a view makes one, within its reach.

use std::{any::TypeId, cell::UnsafeCell};

use bevy_ecs::{
    archetype::{Archetype, ArchetypeEntity},
    change_detection::Tick,
    component::{ComponentId, ComponentInfo},
    prelude::*,
};

use super::slot::{STORED, Slot, Store, TickColumn};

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

/// One type of component, in the rows of one archetype.
#[derive(Clone, Copy)]
pub struct Column<'w> {
    pub(super) component: ComponentId,
    pub(super) archetype: &'w Archetype,
    pub(super) info: &'w ComponentInfo,
    pub(super) rows: &'w [ArchetypeEntity],
    pub(super) store: Store<'w>,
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

    /// Not public, because `row` must be one of `self.rows`.
    #[inline(always)]
    pub(super) fn slot(self, row: &ArchetypeEntity) -> Slot<'w> {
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
