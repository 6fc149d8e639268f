//! Reads one value and its ticks. Only a column makes a slot, for one of its own rows.

use std::{cell::UnsafeCell, panic::Location};

use bevy_ecs::{
    change_detection::Tick,
    component::ComponentInfo,
    prelude::*,
    ptr::Ptr,
    storage::{self, ComponentSparseSet},
};
use bevy_reflect::{Reflect, ReflectFromPtr};

pub(super) const STORED: &str = "the archetype has the component";

pub(super) type TickColumn<'w> = &'w [UnsafeCell<Tick>];

#[derive(Clone, Copy)]
pub(super) enum Store<'w> {
    /// Other archetypes may share the table, and their rows may be out of reach.
    Table {
        column: &'w storage::Column,
        added: TickColumn<'w>,
        changed: TickColumn<'w>,
    },
    Sparse(&'w ComponentSparseSet),
}

/// One value, and its ticks.
#[derive(Clone, Copy)]
pub struct Slot<'w> {
    pub(super) entity: Entity,
    pub(super) table_row: storage::TableRow,
    pub(super) info: &'w ComponentInfo,
    pub(super) store: Store<'w>,
    pub(super) value: Ptr<'w>,
    pub(super) added: &'w UnsafeCell<Tick>,
    pub(super) changed: &'w UnsafeCell<Tick>,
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
